package dev.jfortran.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.FortranCompiler;
import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Command;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private static final String HELLO = "print '(a)', 'hello'\nend\n";

    private Workspace work;

    @BeforeEach
    void writeHello(@TempDir Path folder) throws IOException {
        work = new Workspace(Files.createDirectory(folder.resolve("a 'quoted' folder")));
        work.write("hello.f90", HELLO);
    }

    @Test
    void aProgramBecomesAOutAndNothingElse() throws IOException {
        work.compile("hello.f90");
        assertThat(work.run("a.out")).isEqualTo("hello");
        assertThat(work.folder().toFile().list()).containsExactlyInAnyOrder("hello.f90", "a.out");
    }

    @Test
    void responseFilesNest() throws IOException {
        work.write("outer", "@inner hello.f90");
        work.write("inner", "-O2\r\n-o 'my program'");
        work.compile("@outer");
        assertThat(work.run("my program")).isEqualTo("hello");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-O2",
                "--nonsense hello.f90",
                "hello.f90 -o",
                "hello.f90 -o hello.f90",
                "-c hello.f90 hello.f90 -o x.o",
                "@absent",
                "@loop",
                "--show-ast --show-asr hello.f90"
            })
    void badUsageGivesStatusTwo(String arguments) throws IOException {
        work.write("loop", "@loop");
        Command.Outcome outcome = work.jfortran(arguments.split(" "));
        assertThat(outcome.status()).isEqualTo(Jfortran.BAD_USAGE);
        assertThat(outcome.errors()).startsWith("jfortran: error: ");
        assertThat(work.folder().resolve("hello.f90")).hasContent(HELLO);
    }

    @Test
    void aMissingFileGivesStatusOne() {
        Command.Outcome outcome = work.jfortran("absent.f90");
        assertThat(outcome.status()).isEqualTo(Jfortran.INPUT_ERROR);
        assertThat(outcome.errors()).contains("absent.f90: no such file");
    }

    @Test
    void anErrorShowsItsPlaceAndWritesNoOutput() throws IOException {
        work.write("bad.f90", "implicit none\nx = 1\nend\n");
        Command.Outcome outcome = work.jfortran("bad.f90");
        assertThat(outcome.status()).isEqualTo(Jfortran.INPUT_ERROR);
        assertThat(outcome.errors()).containsSubsequence("bad.f90:2:1: error: ", "x = 1", "^");
        assertThat(work.folder().resolve("a.out")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "--show-ast,hello",
        "--show-asr,hello",
        "--show-mlir-asr-dialect,asr.",
        "--show-mlir-high-dialect,func.func",
        "--show-mlir-llvm-dialect,llvm.func",
        "--show-llvm,@main("
    })
    void aStageIsPrintedAndNothingWritten(String flag, String text) {
        assertThat(work.compile(flag, "hello.f90")).contains(text);
        assertThat(work.folder().toFile().list()).containsExactly("hello.f90");
    }

    @Test
    void macrosAndIncludeFoldersReachThePreprocessor() throws IOException {
        work.write("inc/size.h", "#define SIZE N\n");
        work.write("size.F90", "#include \"size.h\"\nprint '(i0)', SIZE\nend\n");
        assertThat(work.compile("-E", "-Iinc", "-DN=42", "size.F90")).contains("print '(i0)', 42");
        work.compile("-Iinc", "-DN=42", "size.F90");
        assertThat(work.run("a.out")).isEqualTo("42");
    }

    @Test
    void preprocessingKeepsTheBytesOfAnyEncoding() throws IOException {
        String text = "print *, '\u00e9', '\u00c3\u00a9'\nend\n";
        Files.writeString(work.folder().resolve("latin.F90"), text, StandardCharsets.ISO_8859_1);
        work.compile("-E", "latin.F90", "-o", "out.f90");
        assertThat(Files.readString(work.folder().resolve("out.f90"), StandardCharsets.ISO_8859_1))
                .contains(text);
    }

    @Test
    void defaultKindsFollowTheFlags() throws IOException {
        work.write("kinds.f90", "print '(3i3)', kind(1), kind(1.0), kind(1d0)\nend\n");
        work.compile("-fdefault-integer-8", "-fdefault-real-8", "kinds.f90");
        assertThat(work.run("a.out")).isEqualTo("8  8 16");
    }

    @Test
    void syntaxOnlyWritesModulesButNoCode() throws IOException {
        work.write("m.f90", "module m\nend\n");
        work.compile("-fsyntax-only", "-J", "mods", "m.f90");
        assertThat(work.folder().resolve("mods/m.mod")).exists();
        assertThat(work.folder().toFile().list()).containsExactlyInAnyOrder("hello.f90", "m.f90", "mods");
    }

    @Test
    void anotherCompilersModuleFileIsCalledThat() throws IOException {
        work.write("netcdf.mod", "GFORTRAN module version '15'");
        work.write("user.f90", "program user\n  use netcdf\nend\n");
        assertThat(work.jfortran("user.f90").errors())
                .containsSubsequence("user.f90:2:", "netcdf.mod was written by gfortran");
    }

    @Test
    void twoMainProgramsAreAnErrorThatNamesBoth() throws IOException {
        work.write("second.f90", "program second\nend\n");
        assertThat(work.jfortran("hello.f90", "second.f90").errors())
                .containsSubsequence("second.f90:1:", "'second' is a second main program", "hello.f90:1:");
    }

    @Test
    void twoModulesOfOneNameAreAnErrorThatNamesBoth() throws IOException {
        work.write("a.f90", "module m\nend\n");
        work.write("b.f90", "module m\nend\n");
        assertThat(work.jfortran("a.f90", "b.f90", "hello.f90").errors())
                .contains("module 'm' is defined twice: in a.f90 and in b.f90");
    }

    @Test
    void messagesComeInOrderAndSpareTheUsersOfAFaultyModule() throws IOException {
        work.write("a.f90", "module a\ninteger :: i = 'one'\nend\n");
        work.write("b.f90", "module b\nuse a\nend\n");
        work.write("c.f90", "use b\nend\n");
        work.write("d.f90", "subroutine d\ngoto 10\nend\n");
        assertThat(work.jfortran("a.f90", "b.f90", "c.f90", "d.f90").errors())
                .containsSubsequence("a.f90:2:", "d.f90:2:")
                .doesNotContain("b.f90", "c.f90");
    }

    @Test
    void modulesThatUseEachOtherAreAnError() throws IOException {
        work.write("a.f90", "module a\nuse b\nend\n");
        work.write("b.f90", "module b\nuse a\nend\n");
        assertThat(work.jfortran("-c", "a.f90", "b.f90").errors()).contains("cannot find module");
    }

    @Test
    void whatCMakeAsksOfAGnuCompilerWorks() throws IOException {
        work.write("probe.c", "#if N == 1\nint chosen;\n#endif\n");
        assertThat(work.compile("-E", "-DN=1", "probe.c")).contains("int chosen;");
        assertThat(work.jfortran("-v").status()).isEqualTo(Jfortran.SUCCESS);
        work.write("raw.F90", "print '(a)', 'hello'\nend\n");
        work.compile("-E", "raw.F90", "-o", "done.F90");
        assertThat(work.jfortran("-v", "-Wl,-v", "-fpreprocessed", "done.F90").errors())
                .startsWith("jfortran ");
        assertThat(work.run("a.out")).isEqualTo("hello");
    }

    @Test
    void aModuleThatIsDefinedAgainIsSeenAsItWasAtEachUse() throws IOException {
        work.write("first.f90", "module m\ninteger, parameter :: first = 1\nend\n");
        work.write("a.f90", "subroutine a\nuse m, only: first\nend\n");
        work.write("second.f90", "module m\ninteger, parameter :: second = 2\nend\n");
        work.write("b.f90", "subroutine b\nuse m, only: second\nend\n");
        assertThat(work.jfortran("-c", "first.f90", "a.f90", "second.f90", "b.f90")
                        .errors())
                .isEmpty();
    }

    @Test
    void anUnknownProcessorIsBadUsage() {
        Command.Outcome outcome = work.jfortran("-march=z80", "hello.f90");
        assertThat(outcome.status()).isEqualTo(Jfortran.BAD_USAGE);
        assertThat(outcome.errors()).contains("z80");
    }

    @Test
    void theTimeReportListsThePhases() {
        assertThat(work.jfortran("--time-report", "hello.f90").errors())
                .containsSubsequence("parsing", "semantics", "LLVM", "linking");
    }

    @Test
    void theVersionHoldsTheIdentity() {
        assertThat(work.compile("--version")).startsWith("jfortran ").contains(FortranCompiler.identity());
    }
}
