package dev.jfortran.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.FortranCompiler;
import dev.jfortran.api.analysis.CheckedFile;
import dev.jfortran.api.analysis.FileAnalysis;
import dev.jfortran.api.analysis.TimeReport;
import dev.jfortran.api.model.AnalysisRequest;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.model.Source;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.reach.Extensions;
import dev.jfortran.api.reach.Stages;
import dev.jfortran.api.store.Definition;
import dev.jfortran.api.store.ModuleStore;
import dev.jfortran.codegen.emit.UnsupportedFeatureException;
import dev.jfortran.testing.TestProgram;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Takes mutants of the test programs through every stage before LLVM, with the verifiers on. */
class SourceFuzzTest {
    private static final Duration HANG = Duration.ofSeconds(30);
    private static final Pattern LOCATED = Pattern.compile(".*:\\d+:\\d+: (error|warning): ");

    private final ModuleStore store = new ModuleStore();
    private final TimeReport times = new TimeReport();
    private int lowered;

    @TempDir
    Path folder;

    @Test
    void damagedProgramsGetLocatedMessagesOrValidCode() throws IOException, InterruptedException {
        List<Path> originals =
                TestProgram.under(Path.of(System.getProperty("fuzz.programs", "src/test/fortran"))).stream()
                        .map(TestProgram::path)
                        .filter(Files::isRegularFile)
                        .toList();
        Campaign campaign = Campaign.of(1500);
        Map<String, String> faults = new TreeMap<>();
        ExecutorService deepStack = Executors.newCachedThreadPool(FortranCompiler.threads());
        for (int input = 0; input < campaign.inputs(); input++) {
            Mutator mutator = new Mutator(campaign.seed(input));
            Path original = mutator.pick(originals);
            String text = Files.readString(original, StandardCharsets.ISO_8859_1);
            Path mutant = folder.resolve(original.getFileName());
            Files.writeString(
                    mutant,
                    mutator.source(text.replaceAll("(?m)^ *!.*\n| ! [a-z]+: .*", "")),
                    StandardCharsets.ISO_8859_1);
            try {
                deepStack
                        .submit(() -> compile(mutant, mutator.pick(List.of("-O0", "-O2"))))
                        .get(HANG.toSeconds(), TimeUnit.SECONDS);
            } catch (ExecutionException | TimeoutException e) {
                keep(mutant, campaign.firstSeed() + input, e.getCause() == null ? e : e.getCause(), faults);
            }
        }
        deepStack.shutdownNow();
        assertThat(faults.values()).isEmpty();
        assertThat(lowered).as("mutants that are still valid").isGreaterThan(campaign.inputs() / 50);
        System.out.printf("%d mutants, of which %d were lowered%n", campaign.inputs(), lowered);
    }

    /** Saves the first mutant that shows each fault. */
    private static void keep(Path mutant, long seed, Throwable fault, Map<String, String> faults) throws IOException {
        String trace = Arrays.stream(fault.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("dev.jfortran"))
                .limit(4)
                .toList()
                .toString();
        if (!faults.containsKey(trace)) {
            Path kept = Files.createDirectories(Path.of("target/fuzz")).resolve(seed + "-" + mutant.getFileName());
            Files.write(kept, Files.readAllBytes(mutant));
            faults.put(trace, kept + ": " + fault + " at " + trace);
        }
    }

    private List<Diagnostic> compile(Path file, String level) throws IOException {
        CompileOptions options = CompileOptions.defaults()
                .with(List.of(level, "-g", "-fcheck=all", "-Wall", "-std=f95", "--verify-ir"), folder);
        AnalysisRequest request =
                new AnalysisRequest(new Source(file, folder, options), folder, List.of(), folder.resolve("summary"));
        List<Diagnostic> diagnostics = new FileAnalysis(request, store, times)
                .show(checked -> lower(checked, options))
                .diagnostics();
        for (Diagnostic diagnostic : diagnostics) {
            assertThat(LOCATED.matcher(diagnostic.text()).lookingAt())
                    .as(diagnostic.text())
                    .isTrue();
        }
        return diagnostics;
    }

    private String lower(CheckedFile file, CompileOptions options) {
        Stages stages = new Stages(file.sourceMap(), options, file.symbols(), new Extensions(List.of(), ""), times);
        try {
            for (Definition definition : file.definitions()) {
                Stages.llvmDialect(List.of(stages.expanded(definition)), options.code());
            }
            lowered++;
            return "";
        } catch (UnsupportedFeatureException refusal) {
            return refusal.feature();
        }
    }
}
