package dev.jfortran.maven.compilation;

import static dev.jfortran.maven.fixture.Snippets.constant;
import static dev.jfortran.maven.fixture.Snippets.printing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.model.ModuleId;
import dev.jfortran.maven.fixture.WithEachCompiler;
import dev.jfortran.maven.graph.ScannedSource;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Every user sorts before the module that it needs, so a missed edge fails the build. */
class ScanningTest extends WithEachCompiler {
    @Test
    void findsUseAcrossContinuationsAndSemicolons() throws IOException {
        project.write(
                        "src/a.f90",
                        "\uFEFFprogram p; use &\r\n  & z1; us&\r\n&e z&\r\n&2\r\nuse fixed\r\nprint *, z1_value + z2_value + f\r\nend\r\n")
                .write(
                        "src/b.f",
                        "      MODULE FIXED\n      U S E\n     &  Z\n     &3\n      INTEGER, PARAMETER :: F = Z3_VALUE\n      END\n")
                .write("src/z1.f90", constant("z1", "1"))
                .write("src/z2.f90", constant("z2", "20"))
                .write("src/z3.f90", constant("z3", "300"));
        assertThat(project.run()).isEqualTo("321");
    }

    @Test
    void ignoresCommentsAndStrings() throws IOException {
        project.write("src/a.f90", "use z!one\n! use two\nprint *, z_value, '!; use three'\nend\n")
                .write("src/z.f90", "module z!comment\ninteger :: z_value = 4\nend\n");
        assertThat(project.run()).isEqualTo("4 !; use three");
    }

    @Test
    void ignoresUseInADeadBranch() throws IOException {
        project.write("src/a.F90", "#ifdef WITH_MPI\nuse mpi\n#endif\nprint *, 1\nend\n");
        assertThat(project.run()).isEqualTo("1");
    }

    @Test
    void preprocessesWithTheChosenCompilersMacros() throws IOException {
        project.write(
                        "src/a.F90",
                        "#ifdef __JFORTRAN__\nuse ours\n#elif __GNUC__ > 4\nuse gnu\n#endif\nprint *, k\nend\n")
                .write("src/y.F90", "#ifdef __JFORTRAN__\nmodule ours\ninteger :: k = 1\nend\n#endif\n")
                .write("src/z.F90", "#ifdef __GFORTRAN__\nmodule gnu\ninteger :: k = 2\nend\n#endif\n");
        assertThat(project.run()).isEqualTo(isBuiltIn() ? "1" : "2");
    }

    @Test
    void seesAModuleNameThatAMacroSupplies() throws IOException {
        project.defines.add("NAME=solver_double");
        project.write("src/a.F90", "use NAME\nprint *, k\nend\n")
                .write("src/z.F90", "module NAME\ninteger :: k = 8\nend\n");
        assertThat(project.run()).isEqualTo("8");
    }

    @Test
    void scansEachFileWithItsOwnArguments() throws IOException {
        project.override("a.*", "-D", "FAST", "-ffree-form");
        project.write("src/a.F", "#ifdef FAST\nuse z\n#endif\nprint *, z_value\nend\n")
                .write("src/z.F90", "#ifndef FAST\n" + constant("z", "5") + "#endif\n");
        assertThat(project.run()).isEqualTo("5");
    }

    @Test
    void tellsModuleStatementsFromProcedurePrefixes() throws IOException {
        String prefixed =
                "module pure function f() result(r)\ninteger :: r\n%send function\nmodule real*8 function g()\n%send function\n";
        project.write("src/a.f90", "submodule (z) a\ncontains\n" + prefixed.formatted("r = 1\n", "g = 2\n") + "end\n")
                .write("src/main.f90", printing("f(), int(g())", "z"))
                .write("src/z.f90", "module z\ninterface\n" + prefixed.formatted("", "") + "end interface\nend\n");
        assertThat(project.run()).isEqualTo("1 2");
        assertThat(project.graph().modules()).map(ModuleId::toString).containsExactlyInAnyOrder("z", "z@a");
    }

    @Test
    void matchesIntrinsicModulesByTheirWholeName() throws IOException {
        project.write("src/a.f90", printing("my_iso_c_binding_value, c_int", "MY_ISO_C_Binding", "ISO_C_BINDING"))
                .write("src/z.f90", constant("my_iso_c_binding", "3"));
        assertThat(project.run()).isEqualTo("3 4");
    }

    @Test
    void honoursTheModuleNature() throws IOException {
        project.write("src/a.f90", "module a\nuse, non_intrinsic :: iso_fortran_env, only: x => mine\nend\n")
                .write("src/b.f90", "module b\nuse iso_fortran_env, only: y => mine\nend\n")
                .write("src/c.f90", "module c\nuse, intrinsic :: iso_fortran_env, only: int64\nend\n")
                .write("src/main.f90", printing("x, y, int64", "a", "b", "c"))
                .write("src/z.f90", "module iso_fortran_env\ninteger, parameter :: mine = 7\nend\n");
        assertThat(project.run()).isEqualTo("7 7 8");
    }

    @Test
    void leavesTheCompilersOwnAndDeclaredModulesToTheCompiler() throws IOException {
        project.externalModules.add("mpi");
        project.write("src/a.f90", printing("1", "mpi", isBuiltIn() ? "iso_fortran_env" : "omp_lib_kinds"));
        assertThat(project.graph().order()).hasSize(1);
    }

    @Test
    void conditionalUseCountsOnlyWithOpenMp() throws IOException {
        project.write("src/a.f90", "module a\n!$ use z\nend\n").write("src/z.f90", constant("z", "1"));
        assertThat(project.graph().order()).map(ScannedSource::name).containsExactly("src/a.f90", "src/z.f90");
        project.compilerArgs.add("-fopenmp");
        assertThat(project.graph().order()).map(ScannedSource::name).containsExactly("src/z.f90", "src/a.f90");
    }

    @Test
    void findsUseInIncludedFilesAndDoesNotCompileThemAlone() throws IOException {
        project.write("src/a.f90", "program p\ninclude 'uses.f90'\nprint *, z_value\nend\n")
                .write("src/uses.f90", "use z\n")
                .write("src/z.f90", constant("z", "6"));
        assertThat(project.run()).isEqualTo("6");
    }

    @Test
    void findsProgramsByContentUnderEverySuffix() throws IOException {
        List<String> suffixes =
                List.of("f", "for", "ftn", "f77", "F", "FOR", "f90", "f95", "f03", "f08", "f18", "F90", "F18");
        for (String suffix : suffixes) {
            String comment = suffix.matches("(?i)f|for|ftn|f77") ? "C fixed form\n" : "";
            String directive = suffix.startsWith("F") ? "#define N 1\n" : "      parameter (N = 1)\n";
            project.write("src/p_" + suffix + "." + suffix, comment + directive + "      print *, N\n      end\n");
        }
        project.build();
        for (String suffix : suffixes) {
            assertThat(project.output("p_" + suffix)).isEqualTo("1");
        }
    }
}
