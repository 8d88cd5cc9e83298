package dev.jfortran.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code -c}, and links that take code from objects, libraries and module files. */
class SeparateCompilationTest {
    private Workspace work;

    @BeforeEach
    void compileAModuleAndItsSubmodules(@TempDir Path folder) throws IOException {
        work = new Workspace(folder);
        work.write("counter.f90", """
        module counter
          integer, private :: count = 10
          interface
            module subroutine bump()
            end subroutine
            integer module function total()
            end function
          end interface
        end module
        """);
        work.write("child.f90", """
        submodule (counter) child
          integer :: step = 5
        contains
          module procedure total
            total = count
          end procedure
        end submodule
        """);
        work.write("grandchild.f90", """
        submodule (counter:child) grandchild
        contains
          module subroutine bump()
            count = count + step
          end subroutine
        end submodule
        """);
        work.write("main.f90", "use counter\ncall bump()\nprint '(i0)', total()\nend\n");
        for (String file : List.of("counter.f90", "child.f90", "grandchild.f90")) {
            work.compile("-c", "-O2", file);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "main.f90",
                "main.f90 counter.o child.o grandchild.o",
                "-O3 main.f90 child.o",
                "counter.o main.f90",
                "child.f90 main.f90"
            })
    void whatNoObjectDefinesComesFromModuleFiles(String arguments) throws IOException {
        work.compile(arguments.split(" "));
        assertThat(work.run("a.out")).isEqualTo("15");
    }

    @Test
    void anObjectRecordsTheModulesItUses() throws IOException {
        work.compile("-c", "main.f90");
        work.compile("main.o");
        assertThat(work.run("a.out")).isEqualTo("15");
    }

    @Test
    void codeIsNotGeneratedFromAModuleFileWhoseSourceHasChangedOrGone() throws IOException {
        Files.writeString(work.folder().resolve("child.f90"), "! edited\n", StandardOpenOption.APPEND);
        assertThat(work.jfortran("main.f90").errors()).contains("child.f90 has changed");
        Files.delete(work.folder().resolve("child.f90"));
        assertThat(work.jfortran("main.f90").errors()).contains("child.f90 has gone");
        work.compile("main.f90", "child.o");
        assertThat(work.run("a.out")).isEqualTo("15");
    }

    @Test
    void aSubmoduleOfAnOlderInterfaceIsRefused() throws IOException {
        Path module = work.folder().resolve("counter.f90");
        Files.writeString(module, Files.readString(module).replace("integer, private", "real, private"));
        work.compile("-c", "counter.f90");
        assertThat(work.jfortran("main.f90").errors()).contains("was compiled with another version of");
    }

    @Test
    void aProcedureThatNothingImplementsIsNamedWithItsModule() throws IOException {
        Files.delete(work.folder().resolve("counter@grandchild.smod"));
        Command.Outcome outcome = work.jfortran("main.f90");
        assertThat(outcome.status()).isEqualTo(Jfortran.INPUT_ERROR);
        assertThat(outcome.errors()).containsSubsequence("main.f90:2:", "error: 'bump' of module 'counter'");
    }

    @Test
    void anArchiveSuppliesCodeWithoutItsSources() throws IOException {
        Workspace.TOOLS.archive(
                Stream.of("counter.o", "child.o", "grandchild.o")
                        .map(work.folder()::resolve)
                        .toList(),
                work.folder().resolve("libcounter.a"));
        Files.delete(work.folder().resolve("child.f90"));
        work.compile("main.f90", "-L.", "-lcounter", "-lm");
        assertThat(work.run("a.out")).isEqualTo("15");
    }

    @Test
    void aSharedLibraryIsFoundWhenTheProgramRuns() throws IOException {
        work.compile("-shared", "-o", "lib/libcounter.so", "counter.o", "child.o", "grandchild.o");
        work.compile("main.f90", "-Llib", "-lcounter");
        assertThat(work.run("a.out")).isEqualTo("15");
    }

    @Test
    void linkingWithoutAMainProgramSaysSo() {
        assertThat(work.jfortran("counter.o").errors()).contains("there is no main program");
    }
}
