package dev.jfortran.api.link;

import dev.jfortran.api.analysis.CheckedFile;
import dev.jfortran.api.analysis.FileAnalysis;
import dev.jfortran.api.analysis.TimeReport;
import dev.jfortran.api.model.AnalysisRequest;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.model.Dump;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.options.Stage;
import dev.jfortran.api.reach.Extensions;
import dev.jfortran.api.reach.Lowering;
import dev.jfortran.api.reach.Member;
import dev.jfortran.api.reach.Reachability;
import dev.jfortran.api.reach.Stages;
import dev.jfortran.api.store.ModuleResolver;
import dev.jfortran.api.store.ModuleStore;
import dev.jfortran.api.unit.Unit;
import dev.jfortran.api.unit.UnitPlanner;
import dev.jfortran.asr.AsrPrinter;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Printer;
import dev.jfortran.toolchain.TemporaryFolder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Prints one stage of one file. */
public final class StageDump {
    private final AnalysisRequest request;
    private final ModuleStore store;
    private final Extensions extensions;
    private final TimeReport times;

    public StageDump(AnalysisRequest request, ModuleStore store, Extensions extensions, TimeReport times) {
        this.request = request;
        this.store = store;
        this.extensions = extensions;
        this.times = times;
    }

    public Dump print(Stage stage) throws IOException {
        return switch (stage) {
            case AST -> new FileAnalysis(request, store, times).showAst();
            case ASR -> afterSemantics(file -> AsrPrinter.print(file.tree()));
            case ASR_DIALECT ->
                afterSemantics(file ->
                        Printer.print(stagesOf(file).asrDialect(file.tree().units())));
            case HIGH_DIALECT ->
                afterSemantics(file -> Printer.print(stagesOf(file).highLevel(file.definitions())));
            case LLVM_DIALECT, LLVM, C -> asObject(stage);
        };
    }

    private Dump afterSemantics(Function<CheckedFile, String> printer) throws IOException {
        return new FileAnalysis(request, store, times).show(printer);
    }

    private Stages stagesOf(CheckedFile file) {
        return new Stages(file.sourceMap(), request.source().options(), file.symbols(), extensions, times);
    }

    /** Takes the way of {@code -c}, with the file's outputs in a folder that is thrown away. */
    private Dump asObject(Stage stage) throws IOException {
        try (TemporaryFolder scratch = new TemporaryFolder()) {
            AnalysisRequest aside = new AnalysisRequest(
                    request.source(),
                    scratch.path(),
                    ModuleResolver.pathOf(request),
                    scratch.path().resolve("summary"));
            List<Diagnostic> diagnostics = new ArrayList<>(
                    new FileAnalysis(aside, store, times).run(() -> {}).diagnostics());
            if (Diagnostic.anyError(diagnostics)) {
                return new Dump("", diagnostics);
            }
            Plan plan = new Planner(store).plan(aside, scratch.path().resolve("object"));
            Lowering lowering = new Lowering(
                    plan.layers(),
                    stage == Stage.C ? CompileOptions.Backend.C : CompileOptions.Backend.MLIR_NEW,
                    store,
                    extensions,
                    times);
            diagnostics.addAll(new Reachability(plan.layers(), lowering, 1).run(plan.goals(), Set.of()));
            if (Diagnostic.anyError(diagnostics)) {
                return new Dump("", diagnostics);
            }
            Unit unit = new UnitPlanner(plan.layers(), plan.goals())
                    .asOneUnit(scratch.path(), request.source().options());
            return new Dump(
                    stage != Stage.LLVM_DIALECT
                            ? new String(unit.text(lowering), StandardCharsets.UTF_8)
                            : llvmDialect(unit, lowering),
                    diagnostics);
        }
    }

    private String llvmDialect(Unit unit, Lowering lowering) throws IOException {
        List<IrModule> expanded = new ArrayList<>();
        for (Member member : unit.members()) {
            expanded.add(lowering.stages(member).expanded(member.definition()));
        }
        return Printer.print(
                Stages.llvmDialect(expanded, request.source().options().code()));
    }
}
