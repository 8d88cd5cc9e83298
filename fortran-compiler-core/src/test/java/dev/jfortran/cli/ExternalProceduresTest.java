package dev.jfortran.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExternalProceduresTest {
    private static final String CALLER = "subroutine solve()\n  call xerbla()\nend\n";

    private Workspace work;

    private static String xerbla(String text) {
        return "subroutine xerbla()\n  print '(a)', '" + text + "'\nend\n";
    }

    @BeforeEach
    void writeALibraryAndATester(@TempDir Path folder) throws IOException {
        work = new Workspace(folder);
        work.write("solve.f90", CALLER);
        work.write("xerbla.f90", xerbla("library"));
        work.write("tester.f90", "call solve()\nend\n" + xerbla("tester"));
        work.write("plain.f90", "call solve()\nend\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O3"})
    void theProgramsFileOverridesOtherSources(String level) throws IOException {
        work.compile(level, "solve.f90", "xerbla.f90", "tester.f90");
        assertThat(work.run("a.out")).isEqualTo("tester");
    }

    @Test
    void theProgramsFileOverridesAnArchive() throws IOException {
        work.compile("-c", "-O3", "solve.f90", "xerbla.f90");
        Workspace.TOOLS.archive(
                List.of(work.folder().resolve("solve.o"), work.folder().resolve("xerbla.o")),
                work.folder().resolve("libsolve.a"));
        work.compile("-O3", "tester.f90", "libsolve.a");
        assertThat(work.run("a.out")).isEqualTo("tester");
    }

    @Test
    void theProgramsFileOverridesASharedLibrary() throws IOException {
        work.compile("-shared", "-O3", "solve.f90", "xerbla.f90", "-o", "libsolve.so");
        work.compile("-O3", "tester.f90", "-L.", "-lsolve");
        assertThat(work.run("a.out")).isEqualTo("tester");
    }

    @Test
    void twoDefinitionsAtOneLevelAreAnErrorThatNamesBoth() throws IOException {
        work.write("second.f90", xerbla("second"));
        assertThat(work.jfortran("plain.f90", "solve.f90", "xerbla.f90", "second.f90")
                        .errors())
                .contains("'xerbla' is defined twice", "xerbla.f90:1:", "second.f90:1:");
    }

    @Test
    void anUndefinedProcedureIsReportedWhereItIsCalled() {
        assertThat(work.jfortran("plain.f90", "solve.f90").errors())
                .containsSubsequence("solve.f90:2:", "nothing defines 'xerbla'");
    }

    @Test
    void whatOnlyCCallsIsGeneratedToo() throws IOException {
        work.write("main.c", "void solve_(void);\nint atexit(void (*)(void));\nint main(void) { atexit(solve_); }\n");
        work.compile("-O2", "main.c", "solve.f90", "xerbla.f90");
        assertThat(work.run("a.out")).isEqualTo("library");
    }
}
