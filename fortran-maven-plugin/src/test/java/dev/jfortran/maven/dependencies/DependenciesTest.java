package dev.jfortran.maven.dependencies;

import static dev.jfortran.maven.fixture.Snippets.constant;
import static dev.jfortran.maven.fixture.Snippets.external;
import static dev.jfortran.maven.fixture.Snippets.function;
import static dev.jfortran.maven.fixture.Snippets.printing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.fixture.TestProject;
import dev.jfortran.maven.fixture.WithEachCompiler;
import dev.jfortran.maven.library.Library;
import dev.jfortran.maven.library.Manifest;
import dev.jfortran.maven.schedule.Scheduler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DependenciesTest extends WithEachCompiler {
    @Test
    void aChainIsBuiltInOrderHoweverMavenListsIt() throws IOException {
        Library low =
                newProject("z-low").write("src/low.f90", function("low", "1")).publish();
        TestProject middle = newProject("m-middle").write("src/mid.f90", function("mid", "low_result() + 10", "low"));
        middle.dependencies.add(low);
        TestProject high = newProject("a-high").write("src/high.f90", function("high", "mid_result() + 100", "mid"));
        high.dependencies.addAll(List.of(middle.publish(), low));
        project.dependencies.addAll(List.of(low, high.publish(), middle.publish()));
        assertThat(project.write("src/main.f90", printing("high_result()", "high"))
                        .run())
                .isEqualTo("111");
    }

    @Test
    void aLibraryKeepsItsOwnOptionsAndTakesNoneOfItsUsers() throws IOException {
        TestProject library = newProject("lib");
        library.defines.add("N=1");
        library.compilerArgs.addAll(List.of("-ffree-form", "-cpp", "-fdefault-real-8", "-Wall"));
        library.includeDirectories.add(library.root.resolve("include"));
        library.write("include/more.h", "#define MORE 100\n")
                .write("src/lib.f", "#include \"more.h\"\n" + function("lib", "N + 10 * kind(1.0) + MORE"));
        project.dependencies.add(library.publish());
        project.defines.add("N=2");
        project.write("src/main.F90", "#include \"more.h\"\n" + printing("lib_result(), N, kind(1.0), MORE", "lib"));
        assertThat(project.run()).isEqualTo("181 2 4 100");
    }

    @Test
    void aLibraryPassesOnItsSystemLibraries() throws IOException {
        TestProject system = newProject("sys").write("src/k.c", "int k_(void) { return 6; }\n");
        system.build();
        TestProject library = newProject("lib").write("src/j.f90", external("j", "k()"));
        library.libraries.add("sys");
        project.dependencies.add(library.publish());
        project.libraryDirectories.add(system.layout.libraries());
        assertThat(project.write("src/main.f90", printing("j()")).run()).isEqualTo("6");
    }

    @Test
    void aLibrarysCComesWithWhatItIncludes() throws IOException {
        project.dependencies.add(newProject("lib")
                .write("src/n.def", "5\n")
                .write("src/k.c", "int k_(void) { return\n#include \"n.def\"\n; }\n")
                .publish());
        assertThat(project.write("src/main.f90", printing("k()")).run()).isEqualTo("5");
    }

    @Test
    void aLibrarysProgramsAreNotPublished() throws IOException {
        Library library = newProject("lib")
                .write("src/m.f90", constant("m", "1"))
                .write("src/demo.f90", printing("1"))
                .publish();
        assertThat(library.manifest().sources()).map(Manifest.Entry::path).containsExactly("src/m.f90");
    }

    @Test
    void aNewRevisionOfTheSameVersionIsUsed() throws IOException {
        TestProject library = newProject("lib").write("src/m.f90", function("m", "1"));
        project.dependencies.add(library.publish());
        project.write("src/main.f90", printing("m_result()", "m")).build();
        library.write("src/m.f90", function("m", "2")).publish();
        assertThat(project.run()).isEqualTo("2");
    }

    @Test
    void aBodyEditInAReactorModuleCompilesOneFile() throws IOException {
        TestProject library =
                newProject("lib").write("src/m.f90", function("m", "1")).write("src/n.f90", constant("n", "1", "m"));
        project.dependencies.add(library.asSibling());
        project.write("src/main.f90", printing("m_result()", "n")).build();
        library.write("src/m.f90", function("m", "2")).build();
        assertThat(project.run()).isEqualTo("2");
        assertThat(project.log.compiled()).containsExactly("m.f90");
    }

    @Test
    void anExcludedLibraryMayBeReplacedByAnother() throws IOException {
        TestProject user = newProject("a-user").write("src/user.f90", function("user", "blas_result()", "blas"));
        user.dependencies.add(
                newProject("slow").write("src/blas.f90", function("blas", "1")).publish());
        project.dependencies.addAll(List.of(
                user.publish(),
                newProject("z-fast")
                        .write("src/blas.f90", function("blas", "2"))
                        .publish()));
        assertThat(project.write("src/main.f90", printing("user_result()", "user"))
                        .run())
                .isEqualTo("2");
    }

    @Test
    void aModuleInTwoArtifactsNamesBoth() throws IOException {
        project.dependencies.add(
                newProject("one").write("src/kinds.f90", constant("kinds", "1")).publish());
        project.dependencies.add(
                newProject("two").write("src/util.f90", constant("kinds", "2")).publish());
        project.write("src/main.f90", printing("1"));
        assertThatThrownBy(project::build)
                .hasMessageContainingAll("'kinds'", "src/kinds.f90 of test:one:1", "src/util.f90 of test:two:1");
    }

    @Test
    void projectsBuildingAtOnceCompileALibraryOnce() throws IOException {
        Library library =
                newProject("lib").write("src/m.f90", function("m", "1")).publish();
        List<TestProject> users = List.of(project, newProject("second"), newProject("third"));
        for (TestProject user : users) {
            user.write("src/main.f90", printing("m_result()", "m")).dependencies.add(library);
        }
        assertThat(new Scheduler(users.size()).map(users, TestProject::run)).containsOnly("1");
        assertThat(users).flatMap(user -> user.log.compiled()).containsOnlyOnce("m.f90");
    }

    @Test
    void aDamagedOrDeletedCacheIsRebuilt() throws IOException {
        project.dependencies.add(
                newProject("lib").write("src/m.f90", function("m", "1")).publish());
        project.write("src/main.f90", printing("m_result()", "m")).build();
        for (Path file : Folders.filesUnder(project.cache.resolve("libraries"))) {
            Files.writeString(file, "damaged");
            project.delete("target/bin/app");
            assertThat(project.run()).as("with %s damaged", file).isEqualTo("1");
        }
        Folders.delete(project.cache);
        assertThat(project.run()).isEqualTo("1");
    }

    @Test
    void packagingFailsOnAnArgumentThatTheManifestCannotRecord() throws IOException {
        project.compilerArgs.add("-Ielsewhere");
        project.write("elsewhere/n.inc", "")
                .write("src/m.f90", constant("m", "1"))
                .build();
        assertThatThrownBy(project::publish).hasMessageContaining("cannot record -Ielsewhere");
    }

    @Test
    void gfortransTuningAndDebuggingArgumentsAreNotPublished() throws IOException {
        project.compilerArgs.add("-ffp-contract=off");
        if (!compiler.contains("flang")) {
            project.compilerArgs.addAll(List.of("-finit-real=snan", "-fmax-stack-var-size=100"));
        }
        if (compiler.endsWith("gfortran")) {
            project.compilerArgs.add("--coverage");
        }
        project.write("src/m.f90", constant("m", "1"));
        assertThat(project.publish().manifest().sources().get(0).options()).isEmpty();
    }

    @Test
    void anIncludeFileThatTheJarWouldLackIsNamed() throws IOException {
        TestProject library = newProject("lib")
                .write("../common/n.inc", "integer, parameter :: n = 4\n")
                .write("src/m.f90", "module m\ninclude '../../common/n.inc'\nend module\n");
        library.build();
        assertThat(library.log.warnings).singleElement().asString().contains("lack the include file ../common/n.inc");
        library.includeDirectories.add(folder.resolve("common"));
        project.dependencies.add(library.publish());
        assertThat(library.log.warnings).isEmpty();
        assertThat(project.write("src/main.f90", printing("n", "m")).run()).isEqualTo("4");
    }

    @Test
    void argumentsThatStateADefaultDoNotStopPackaging() throws IOException {
        project.compilerArgs.addAll(List.of("-frealloc-lhs", "-fno-second-underscore", "-funroll-all-loops"));
        assertThat(project.write("src/m.f90", constant("m", "1"))
                        .publish()
                        .manifest()
                        .sources())
                .singleElement()
                .satisfies(source -> assertThat(source.options()).isEmpty());
    }
}
