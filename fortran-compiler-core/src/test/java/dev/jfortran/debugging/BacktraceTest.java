package dev.jfortran.debugging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BacktraceTest {
    private static final String PROGRAM = """
        module failures
        contains
          recursive subroutine fail(depth, how)
            character(*) :: how
            real :: x(1); integer :: depth
            integer, pointer :: p
            x = 0
            p => null()
            if (depth > 0) call fail(depth - 1, how)
            if (how == 'error-stop') error stop 'given up'
            if (how == 'bounds') x(depth) = 1
            if (how == 'input') read (how, *) x
            if (how == 'division') x = 1 / x
            if (how == 'library') x = log(x)
            if (how == 'null') p = 1
            if (how == 'c') call in_c
            if (how == 'stop') stop 3
            if (how == 'endless') call fail(0, how)
          end subroutine
        end module
        subroutine outer(how)
          use failures
          character(*) :: how
          call fail(2, how)
        end subroutine
        program main
          character(10) :: how
          call get_command_argument(1, how)
          call outer(how)
        end program
        """;

    private Workspace work;

    @BeforeAll
    void compile(@TempDir Path folder) throws IOException {
        work = new Workspace(folder);
        work.write("my src/trace.f90", PROGRAM);
        work.write("part.c", "void in_c_(void) {\n  __builtin_trap();\n}\n");
        work.compile("-g", "-fcheck=bounds", "-ffpe-trap=zero", "my src/trace.f90", "part.c");
    }

    @ParameterizedTest
    @CsvSource({
        "error-stop, given up, 10",
        "bounds, outside its bounds, 11",
        "input, Bad real number, 12",
        "division, Floating point exception, 13",
        "library, Floating point exception, 14",
        "null, Segmentation fault, 15",
        "c, part.c:2, 16"
    })
    void aFailureListsTheCallsWithTheirLines(String how, String cause, int line) throws IOException {
        assertThat(errors("a.out", how)).contains(cause).endsWith("""
              in fail at my src/trace.f90:%d
              in fail at my src/trace.f90:9 (2 times)
              in outer at my src/trace.f90:24
              in the main program at my src/trace.f90:29
            """.formatted(line));
    }

    @Test
    void anOverflowOfTheStackListsTheInnermostCalls() throws IOException {
        assertThat(errors("a.out", "endless"))
                .containsPattern("f90:18 \\(\\d+ times\\)")
                .endsWith("and further calls\n");
    }

    @ParameterizedTest
    @CsvSource({"-O2", "--backend=c"})
    void otherBuildsNameTheMainProgramToo(String option) throws IOException {
        work.write("short.f90", "error stop\nend\n");
        work.compile("-g", option, "short.f90", "-o", "short");
        assertThat(errors("short", "")).isEqualTo("ERROR STOP\n  in the main program at short.f90:1\n");
    }

    @Test
    void stopIsNoFailure() throws IOException {
        assertThat(errors("a.out", "stop")).isEqualTo("STOP 3\n");
    }

    @Test
    void aProgramWithoutDebugInformationPrintsOnlyTheMessage() throws IOException {
        work.compile("my src/trace.f90", "part.c", "-o", "plain");
        assertThat(errors("plain", "error-stop")).isEqualTo("ERROR STOP given up\n");
    }

    private String errors(String program, String how) throws IOException {
        Command command = new Command(
                List.of(work.folder().resolve(program).toString(), how),
                work.folder(),
                Map.of(),
                Duration.ofMinutes(1));
        Command.Outcome outcome = command.capture(new byte[0]);
        assertThat(outcome.status()).isNotZero();
        return outcome.errors();
    }
}
