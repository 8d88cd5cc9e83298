package dev.jfortran.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.toolchain.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The dumps of real programs are MLIR that upstream accepts. {@code -Dstride=1} takes every program. */
class UpstreamDumpsTest {
    private static final int STRIDE = Integer.getInteger("stride", 10);

    @TestFactory
    List<DynamicTest> upstreamAcceptsTheDumpsAndMakesTheSameProgram(@TempDir Path folder) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        int eligible = 0;
        for (TestProgram program : TestProgram.under(Path.of("src/test/fortran"))) {
            Expectations expected = Expectations.of(program);
            if (Files.isRegularFile(program.path()) && !expected.expectsErrors() && eligible++ % STRIDE == 0) {
                Workspace work = new Workspace(Files.createDirectories(folder.resolve(program.name())));
                tests.add(DynamicTest.dynamicTest(program.name(), () -> check(program, expected.flags(), work)));
            }
        }
        return tests;
    }

    @Test
    void variablesThatAreBuiltAtStartUpAreBuiltUpstreamToo(@TempDir Path folder) throws IOException {
        Path program = Path.of("src/test/fortran/parameterized/length_variables.f90");
        check(TestProgram.under(program).get(0), List.of(), new Workspace(folder));
    }

    @Test
    void debugInformationLeavesTheDumpsValid(@TempDir Path folder) throws IOException {
        Path program = Path.of("src/test/resources/dev/jfortran/debugging/variables.f90");
        check(TestProgram.under(program).get(0), List.of("-g"), new Workspace(folder));
    }

    private static void check(TestProgram program, List<String> flags, Workspace work) throws IOException {
        UpstreamTools upstream = new UpstreamTools(work);
        Function<String, String> compile = flag -> work.compile(
                Stream.concat(flags.stream(), Stream.of(flag, program.path().toString()))
                        .toArray(String[]::new));
        upstream.verify(compile.apply("--show-mlir-asr-dialect"));
        upstream.verify(compile.apply("--show-mlir-high-dialect"));
        work.compile(upstream.compile(compile.apply("--show-mlir-llvm-dialect")).toString(), "-oupstream");
        compile.apply("-oours");
        assertThat(run(program, work, "upstream")).as(program.name()).isEqualTo(run(program, work, "ours"));
    }

    private static Command.Outcome run(TestProgram program, Workspace work, String executable) throws IOException {
        byte[] input = Objects.requireNonNullElse(program.sibling(".in"), new byte[0]);
        Path folder = Files.createDirectory(work.folder().resolve(executable + ".run"));
        Command.Outcome outcome = new Command(
                        List.of(work.folder().resolve(executable).toString()), folder, Map.of(), Duration.ofMinutes(1))
                .capture(input);
        // A backtrace has the executable's name and its load address.
        String errors = outcome.errors().replaceAll("(?m)^.*\\[0x\\p{XDigit}+]$", "frame");
        return new Command.Outcome(outcome.status(), outcome.timedOut(), outcome.output(), errors);
    }
}
