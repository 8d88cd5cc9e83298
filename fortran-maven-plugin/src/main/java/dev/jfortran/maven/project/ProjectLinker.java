package dev.jfortran.maven.project;

import dev.jfortran.api.model.Target;
import dev.jfortran.maven.compilation.BuildContext;
import dev.jfortran.maven.compilers.CompiledSet;
import dev.jfortran.maven.compilers.CompiledSource;
import dev.jfortran.maven.compilers.LinkTask;
import dev.jfortran.maven.incremental.Ledger;
import dev.jfortran.maven.incremental.Step;
import dev.jfortran.maven.incremental.StepRunner;
import dev.jfortran.maven.report.BuildFailure;
import dev.jfortran.maven.report.Progress;
import dev.jfortran.maven.sources.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes a set's programs and libraries current, and deletes those that it no longer has. */
final class ProjectLinker {
    private static final String EXECUTABLE_SUFFIX = File.separatorChar == '\\' ? ".exe" : "";

    private final BuildContext context;

    ProjectLinker(BuildContext context) {
        this.context = context;
    }

    /** One executable in {@code folder} for each main program. */
    static List<Target> executables(CompiledSet set, Path folder, String artifactId) {
        Map<String, SourceFile> named = new HashMap<>();
        List<Target> targets = new ArrayList<>();
        for (CompiledSource program : set.programs()) {
            SourceFile file = program.source().file();
            String name = file.programName(artifactId);
            SourceFile earlier = named.put(name, file);
            if (earlier != null) {
                throw new BuildFailure("The programs in " + earlier.name() + " and " + file.name()
                        + " would both be called '" + name + "'. Rename one of the files.");
            }
            targets.add(new Target.Executable(program.output(), folder.resolve(name + EXECUTABLE_SUFFIX)));
        }
        return targets;
    }

    void link(LinkTask task) throws IOException {
        String name = task.innermost().set().name();
        Ledger ledger = new Ledger(task.innermost().folders().linkLedger(), task.root(), context.hashes());
        ledger.claim(task.targets().stream().map(Target::output).toList());
        StepRunner runner = new StepRunner(ledger, context.log(), "Linking " + name);
        Progress progress = new Progress(context.log());
        try {
            for (List<Step> round : context.compiler().linkSteps(task)) {
                List<Step> failed = context.scheduler().run(round, step -> List.of(), (step, release) -> {
                    progress.report(step.name());
                    return runner.bringUpToDate(step).succeeded();
                });
                if (!failed.isEmpty()) {
                    throw new BuildFailure("Could not " + failed.get(0).name() + " for " + name + ".");
                }
            }
            ledger.dropUnconsulted();
        } finally {
            ledger.save();
        }
        if (runner.stepsRun() == 0 && !task.targets().isEmpty()) {
            context.log().info("Nothing to link: the outputs of " + name + " are up to date");
        }
    }
}
