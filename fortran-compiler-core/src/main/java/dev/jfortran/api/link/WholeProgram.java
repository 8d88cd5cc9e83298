package dev.jfortran.api.link;

import dev.jfortran.api.analysis.TimeReport;
import dev.jfortran.api.model.BuildResult;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.reach.GlobalChecks;
import dev.jfortran.api.reach.Goal;
import dev.jfortran.api.reach.Lowering;
import dev.jfortran.api.reach.Reachability;
import dev.jfortran.api.unit.Unit;
import dev.jfortran.api.unit.UnitCompiler;
import dev.jfortran.api.unit.UnitPlanner;
import dev.jfortran.toolchain.Toolchain;
import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Carries out a plan: reach and lower, cut into units, compile them, and link. */
public final class WholeProgram {
    private final Plan plan;
    private final Lowering lowering;
    private final Toolchain toolchain;
    private final TimeReport times;
    private final int jobs;

    public WholeProgram(Plan plan, Lowering lowering, Toolchain toolchain, TimeReport times, int jobs) {
        this.plan = plan;
        this.lowering = lowering;
        this.toolchain = toolchain;
        this.times = times;
        this.jobs = jobs;
    }

    /** Makes the programs and libraries. Nothing is compiled if any reached code has an error. */
    public BuildResult build(Consumer<String> progress) throws IOException {
        List<Diagnostic> diagnostics = new ArrayList<>(reach());
        Set<Path> used = new HashSet<>(lowering.saveOutlines());
        if (diagnostics.isEmpty()) {
            diagnostics.addAll(GlobalChecks.run(plan.layers(), plan.goals()));
        }
        if (Diagnostic.anyError(diagnostics)) {
            return new BuildResult(diagnostics, used, 0, 0);
        }
        List<Unit> units = new UnitPlanner(plan.layers(), plan.goals()).cut();
        UnitCompiler compiler = new UnitCompiler(toolchain.llvm(), lowering, times);
        List<Path> objects = compiler.compileAll(units, jobs, progress);
        used.addAll(objects);
        diagnostics.addAll(link(new Linker(toolchain, plan, units, objects), progress));
        return new BuildResult(diagnostics, used, compiler.compiled(), units.size() - compiler.compiled());
    }

    /** Makes the ordinary object that is the plan's one goal, recording {@code modules} in it. */
    public List<Diagnostic> compileObject(CompileOptions options, Collection<String> modules) throws IOException {
        List<Diagnostic> errors = reach();
        if (errors.isEmpty()) {
            Path object = plan.goals().get(0).output();
            Unit unit = new UnitPlanner(plan.layers(), plan.goals()).asOneUnit(object.resolveSibling(""), options);
            new UnitCompiler(toolchain.llvm(), lowering, times).compile(unit, modules, object);
        }
        return errors;
    }

    private List<Diagnostic> reach() throws IOException {
        return new Reachability(plan.layers(), lowering, jobs).run(plan.goals(), plan.foreignNames());
    }

    private List<Diagnostic> link(Linker linker, Consumer<String> progress) throws IOException {
        Map<Goal, List<Diagnostic>> results = new ConcurrentHashMap<>();
        Workers workers = new Workers(jobs);
        for (Goal goal : plan.goals()) {
            workers.add(() -> {
                long start = System.nanoTime();
                List<Diagnostic> diagnostics = linker.make(goal);
                times.add(TimeReport.Phase.LINK, start);
                results.put(goal, diagnostics);
                if (!Diagnostic.anyError(diagnostics)) {
                    progress.accept("Linked " + goal.output());
                }
            });
        }
        workers.await();
        Map<String, Diagnostic> distinct = new LinkedHashMap<>();
        for (Goal goal : plan.goals()) {
            for (Diagnostic diagnostic : results.getOrDefault(goal, List.of())) {
                distinct.putIfAbsent(diagnostic.text(), diagnostic);
            }
        }
        return List.copyOf(distinct.values());
    }
}
