package dev.jfortran.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A runner that passed everything would hide every fault, so each way to fail is tried. */
class ProgramRunnerTest {
    private @TempDir Path folder;

    private String verdict(String source) throws IOException {
        Path file = new Workspace(folder).write("case.f90", source.replace('|', '\n') + "\n");
        ProgramRunner.Failure failure = new ProgramRunner(List.of(), Duration.ofMinutes(1), null)
                .run(TestProgram.under(file).get(0));
        return failure == null ? "passes" : failure.step();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "end                                        # passes",
                "error stop 3|end                           # run",
                "error stop 3 ! exit: 3|end                 # passes",
                "! stderr: oops|end                         # run",
                "implicit none|x = 1|end                    # compile",
                "implicit none|x = 1 ! error: x|end         # passes",
                "implicit none|! error: x|x = 1|end         # passes",
                "implicit none ! error: x|x = 1|end         # compile",
                "x = 1 ! error: x|end                       # compile",
                "! flags: -fimplicit-none|x = 1|end         # compile"
            })
    void commentsSayWhatIsExpected(String source, String verdict) throws IOException {
        assertThat(verdict(source)).isEqualTo(verdict);
    }

    @Test
    void outputMustMatchExactly() throws IOException {
        new Workspace(folder).write("case.out", "yes\n");
        assertThat(verdict("print '(a)', 'yes'|end")).isEqualTo("passes");
        assertThat(verdict("print '(a)', 'yes '|end")).isEqualTo("output");
    }
}
