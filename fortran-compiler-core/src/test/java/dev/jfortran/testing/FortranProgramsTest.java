package dev.jfortran.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every program under {@code src/test/fortran}, unoptimized and optimized. */
class FortranProgramsTest {
    private static final List<String> LEVELS = List.of("-O0", "-O3");

    @TestFactory
    List<DynamicTest> programsBehaveAsTheyExpect() throws IOException {
        Pattern chosen = Pattern.compile(System.getProperty("programs", ""));
        // All start now, on every core; each test then waits for its own result.
        Workers workers = new Workers(Runtime.getRuntime().availableProcessors());
        List<DynamicTest> tests = new ArrayList<>();
        for (TestProgram program : TestProgram.under(Path.of("src/test/fortran"))) {
            if (chosen.matcher(program.name()).find()) {
                for (String level : Expectations.of(program).expectsErrors() ? LEVELS.subList(0, 1) : LEVELS) {
                    ProgramRunner runner = new ProgramRunner(List.of(level), Duration.ofMinutes(1), null);
                    FutureTask<ProgramRunner.Failure> failure = new FutureTask<>(() -> runner.run(program));
                    workers.add(failure::run);
                    String name = program.name() + " " + level;
                    tests.add(DynamicTest.dynamicTest(
                            name, () -> assertThat(failure.get()).as(name).isNull()));
                }
            }
        }
        return tests;
    }
}
