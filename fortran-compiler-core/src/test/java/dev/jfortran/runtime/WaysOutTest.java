package dev.jfortran.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However a program ends, what it has written reaches its files. */
class WaysOutTest {
    private static final String PROGRAM = """
            interface
              subroutine raise(signal) bind(c)
                integer, value :: signal
              end
            end interface
            open (10, file='log.txt')
            write (10, '(a)') 'kept'
            %s
            end
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    continue        | 0   | ''
                    stop 3          | 3   | STOP 3
                    error stop "no" | 1   | ERROR STOP no
                    call exit(4)    | 4   | ''
                    read (10, *) n  | 2   | main.f90:8: error: End of file (unit 10
                    call abort()    | 134 | Aborted
                    call raise(11)  | 139 | Segmentation fault
                    call raise(15)  | 143 | ''
                    """)
    void outputSurvives(String ending, int status, String message, @TempDir Path folder) throws IOException {
        Workspace work = new Workspace(folder);
        work.write("main.f90", PROGRAM.formatted(ending));
        work.compile("main.f90");
        Command.Outcome outcome = new Command(
                        List.of(folder.resolve("a.out").toString()), folder, Map.of(), Duration.ofMinutes(1))
                .capture(new byte[0]);
        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.errors()).contains(message);
        assertThat(folder.resolve("log.txt")).hasContent("kept");
    }
}
