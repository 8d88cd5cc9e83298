package dev.jfortran.codegen.symbolic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.OptionalTool;
import dev.jfortran.testing.ProgramRunner;
import dev.jfortran.testing.TestProgram;
import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Host;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The programs under {@code src/test/symbolic} need SymEngine, in the folder that SYMENGINE_LIB names. */
class SymbolicTest {
    private static final Path PROGRAMS = Path.of("src/test/symbolic");

    private Workspace workspace;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder);
        workspace.write("sum.f90", """
            subroutine show()
              use, intrinsic :: symbolic
              type(symbolic_expr) :: x, y
              x = symbol('x')
              y = x + x
              print *, y
            end subroutine
            """);
        workspace.write("main.f90", "call show()\nend\n");
    }

    @TestFactory
    List<DynamicTest> programsBehaveAsTheyExpectThroughBothBackEnds() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (TestProgram program : TestProgram.under(PROGRAMS)) {
            for (String backend : List.of("--backend=mlir-new", "--backend=c")) {
                ProgramRunner runner = new ProgramRunner(List.of(backend, library()), Duration.ofMinutes(1), null);
                tests.add(DynamicTest.dynamicTest(
                        program.name() + " " + backend,
                        () -> assertThat(runner.run(program)).as(program.name()).isNull()));
            }
        }
        return tests;
    }

    @Test
    void callsSymEngineDirectlyWithResultsAsOutputArguments() {
        assertThat(workspace.compile("--show-c", "sum.f90"))
                .containsSubsequence(
                        "basic_new_stack(x);",
                        "symbol_set(",
                        "basic_assign(x, ",
                        "basic_add(",
                        "basic_assign(y, ",
                        "basic_str(y)",
                        "basic_str_free(",
                        "basic_free_stack(x);");
    }

    @Test
    void leaksNothingFromAnyKindOfVariable() throws IOException {
        OptionalTool.require("valgrind");
        workspace.compile(
                "-O1",
                library(),
                PROGRAMS.resolve("storage.f90").toAbsolutePath().toString());

        // FLINT, which SymEngine loads, keeps a pool that Valgrind calls possibly lost.
        assertThat(workspace.tool(
                        "valgrind",
                        "-q",
                        "--log-fd=1",
                        "--leak-check=full",
                        "--show-leak-kinds=definite,indirect",
                        "./a.out"))
                .isEmpty();
    }

    @Test
    void isLinkedOnlyWhereItIsUsed() throws IOException {
        workspace.write("plain.f90", "end\n");
        workspace.compile(library(), "plain.f90", "-o", "plain");
        workspace.compile("-c", "sum.f90");
        workspace.compile(library(), "main.f90", "sum.o");

        assertThat(workspace.folder().resolve("plain"))
                .content(StandardCharsets.ISO_8859_1)
                .doesNotContain("libsymengine");
        assertThat(workspace.run("a.out")).isEqualTo("2*x");
    }

    @Test
    void saysWhatToInstallWhereItIsMissing() throws IOException {
        Assumptions.assumeTrue(Host.findLibrary("symengine", List.of()) == null, "the system has SymEngine");
        workspace.compile("-c", "sum.f90");

        assertThat(workspace.jfortran("sum.f90", "main.f90").errors()).contains("sum.f90:", "conda-forge symengine");
        assertThat(workspace.jfortran("main.f90", "sum.o").errors()).containsOnlyOnce("conda-forge symengine");
    }

    @Test
    void refusesWhatItCannotHoldExactly() throws IOException {
        workspace.write("wide.f90", "use, intrinsic :: symbolic\nprint *, symbol('x') * 1.0_16\nend\n");
        workspace.write("any.f90", "use, intrinsic :: symbolic\nclass(*), allocatable :: a\na = symbol('x')\nend\n");

        assertThat(workspace.jfortran("-c", "wide.f90").errors())
                .contains("wide.f90:2:", "kind 16", "not supported yet");
        assertThat(workspace.jfortran("-c", "any.f90").errors()).contains("any.f90:3:", "not supported yet");
    }

    /** The option that finds SymEngine. Without it, this skips the test, or fails it in CI. */
    private static String library() {
        String folder = System.getenv("SYMENGINE_LIB");
        OptionalTool.require(folder != null, "SYMENGINE_LIB");
        return "-L" + folder;
    }
}
