package dev.jfortran.maven.project;

import static dev.jfortran.maven.fixture.Snippets.constant;
import static dev.jfortran.maven.fixture.Snippets.external;
import static dev.jfortran.maven.fixture.Snippets.function;
import static dev.jfortran.maven.fixture.Snippets.printing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.maven.files.ContentHashes;
import dev.jfortran.maven.fixture.TestProject;
import dev.jfortran.maven.fixture.WithEachCompiler;
import dev.jfortran.maven.report.BuildFailure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkingTest extends WithEachCompiler {
    @Test
    void programsEachOwnAHelperModuleOfOneName() throws IOException {
        project.write("src/shared.f90", constant("shared", "10"))
                .write(
                        "src/one.f90",
                        function("helper", "shared_value + 1", "shared") + printing("helper_result()", "helper"))
                .write(
                        "src/two.f90",
                        function("helper", "shared_value + 2", "shared") + printing("helper_result()", "helper"))
                .build();
        assertThat(List.of(project.output("one"), project.output("two"))).containsExactly("11", "12");
        assertThat(project.log.compiled()).containsOnlyOnce("shared.f90");
    }

    @Test
    void mainFilesAreNamedAfterTheArtifactOrTheirFolder() throws IOException {
        project.write("src/main.F90", printing("0"))
                .write("src/a_b/c/main.f90", printing("1"))
                .write("src/a/b_c/main.f90", printing("2"))
                .build();
        assertThat(List.of(project.output("app"), project.output("c"), project.output("b_c")))
                .containsExactly("0", "1", "2");
        assertThat(project.layout.libraries()).doesNotExist();
    }

    @Test
    void theInnermostExternalProcedureWinsForEveryCaller() throws IOException {
        project.write("src/lib.f90", external("level", "1") + external("k", "level()"))
                .write("src/main.f90", printing("k()"))
                .write("test/level.f90", external("level", "2"))
                .write("test/plain.f90", printing("k()"))
                .write("test/own.f90", external("level", "3") + printing("k()"));
        assertThat(List.of(project.run(), project.runTest("plain"), project.runTest("own")))
                .containsExactly("1", "2", "3");
    }

    @Test
    void blockDataArrivesFromTheProjectAndItsDependencies() throws IOException {
        String blockData = "block data init_%1$s\ncommon /%1$s/ n\ndata n /%2$d/\nend\n";
        project.dependencies.add(newProject("tables")
                .write("src/data.f90", blockData.formatted("far", 7) + external("unused", "0"))
                .publish());
        project.write("src/data.f90", blockData.formatted("near", 5))
                .write("src/main.f90", "common /near/ i\ncommon /far/ j\nprint *, i, j\nend\n");
        assertThat(project.run()).isEqualTo("5 7");
    }

    @Test
    void cIsCompiledAndItsHeadersCount() throws IOException {
        project.write("src/my n.h", "#define N 1\n")
                .write("src/k.c", "#include \"my n.h\"\nint k_(void) { return N; }\n")
                .write("src/main.f90", printing("k()"));
        assertThat(project.run()).isEqualTo("1");
        assertThat(project.write("src/my n.h", "#define N 2\n").run()).isEqualTo("2");
        assertThat(project.log.compiled()).containsExactly("k.c");
    }

    @Test
    void systemLibrariesFollowTheCodeAndTheirContentCounts() throws IOException {
        TestProject system = newProject("sys").write("src/k.c", "int k_(void) { return 1; }\n");
        system.build();
        project.libraries.add("sys");
        project.libraryDirectories.add(system.layout.libraries());
        project.write("src/j.f90", external("j", "k()")).write("src/main.f90", printing("j()"));
        assertThat(project.run()).isEqualTo("1");
        system.write("src/k.c", "int k_(void) { return 2; }\n").build();
        assertThat(project.run()).isEqualTo("2");
        project.libraries.clear();
        assertThatThrownBy(project::build).isInstanceOf(BuildFailure.class);
    }

    @Test
    void aSharedLibraryIsMadeOnRequestAndFoundAtRunTime() throws IOException {
        TestProject library = newProject("dyn").write("src/k.f90", external("k", "9"));
        library.libraryTypes.addAll(List.of(LibraryType.STATIC, LibraryType.SHARED));
        library.build();
        assertThat(library.outputs("lib")).containsOnlyKeys("lib/libdyn.a", "lib/libdyn.so");
        library.libraryTypes.remove(LibraryType.STATIC);
        library.build();
        assertThat(library.outputs("lib")).containsOnlyKeys("lib/libdyn.so");
        project.libraries.add("dyn");
        project.libraryDirectories.add(library.layout.libraries());
        assertThat(project.write("src/main.f90", printing("k()")).run()).isEqualTo("9");
    }

    @Test
    void aLibraryCalledMDoesNotShadowLibm() throws IOException {
        project.dependencies.add(
                newProject("m").write("src/m.f90", function("m", "3")).publish());
        project.write("src/main.f90", printing("nint(exp(real(m_result() + command_argument_count())))", "m"));
        assertThat(project.run()).isEqualTo("20");
    }

    @Test
    void moreObjectsThanFitOneCommandAreArchivedAndLinked() throws IOException {
        String deep = "src/" + ("d".repeat(200) + "/").repeat(4);
        for (int i = 0; i < 210; i++) {
            project.write(deep + i + "/same.f90", external("k" + i, String.valueOf(i)));
        }
        project.libraryTypes.addAll(List.of(LibraryType.STATIC, LibraryType.SHARED));
        assertThat(project.write("src/main.f90", printing("k0(), k209()")).run())
                .isEqualTo("0 209");
    }

    @Test
    void oddCharactersInPathsStayText() throws IOException {
        TestProject odd = new TestProject(folder.resolve("mes projets $HOME; 'été' \"x\" a\\b"), "app", compiler);
        odd.sourceDirectories.set(0, ".");
        odd.write("-lm.f90", function("a", "1"))
                .write("@b c.f90", function("b", "2"))
                .write("-o ü.f90", printing("a_result(), b_result()", "a", "b"));
        assertThat(odd.run()).isEqualTo("1 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"release", "debug"})
    void twoFoldersGiveTheSameBytes(String profile) throws IOException {
        List<Map<String, String>> results = new ArrayList<>();
        for (String place : List.of("here", "some/where/else")) {
            TestProject library =
                    new TestProject(folder.resolve(place), "lib", compiler).write("src/m.f90", function("m", "1"));
            TestProject app = new TestProject(folder.resolve(place), "app", compiler);
            app.profile = profile;
            app.dependencies.add(library.publish());
            app.write("src/k.c", "int k_(void) { return 1; }\n")
                    .write("src/main.f90", printing("m_result(), k()", "m"));
            Map<String, String> hashes = new TreeMap<>(
                    Map.of("jar", new ContentHashes().of(app.publish().location())));
            hashes.putAll(app.outputs("bin"));
            results.add(hashes);
        }
        assertThat(results.get(0)).containsKey("bin/app").isEqualTo(results.get(1));
    }

    @Test
    void theContentOfFilesThatLinkerArgumentsNameCounts() throws IOException {
        TestProject system = newProject("sys");
        project.write("src/main.f90", printing("k()"));
        int value = 0;
        for (List<String> arguments : List.of(
                List.of("../sys/target/lib/libsys.a"),
                List.of("-L", "../sys/target/lib", "-lsys"),
                List.of("-Wl,--whole-archive,../sys/target/lib/libsys.a,--no-whole-archive"))) {
            project.linkerArgs.clear();
            project.linkerArgs.addAll(arguments);
            for (int edit = 0; edit < 2; edit++) {
                system.write("src/k.c", "int k_(void) { return " + ++value + "; }\n")
                        .build();
                assertThat(project.run()).as("%s", arguments).isEqualTo(String.valueOf(value));
            }
        }
    }

    @Test
    void aMainProgramInCDoesNotDisplaceTheFortranOne() throws IOException {
        project.write("src/demo.c", "int main(void) { return 3; }\n").write("src/main.f90", printing("1"));
        assertThat(project.run()).isEqualTo("1");
    }

    @Test
    void aLibraryBetweenLinkerOptionsStaysBetweenThem() throws IOException {
        TestProject library = newProject("both").write("src/k.c", "int k_(void) { return 9; }\n");
        library.libraryTypes.addAll(List.of(LibraryType.STATIC, LibraryType.SHARED));
        library.build();
        project.libraryDirectories.add(library.layout.libraries());
        project.linkerArgs.addAll(List.of("-Wl,-Bstatic", "-lboth", "-Wl,-Bdynamic"));
        project.write("src/main.f90", printing("k()")).build();
        library.delete("target/lib/libboth.so");
        assertThat(project.output("app")).isEqualTo("9");
    }
}
