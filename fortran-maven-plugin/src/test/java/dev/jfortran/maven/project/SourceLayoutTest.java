package dev.jfortran.maven.project;

import static dev.jfortran.maven.fixture.Snippets.constant;
import static dev.jfortran.maven.fixture.Snippets.function;
import static dev.jfortran.maven.fixture.Snippets.printing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.fixture.TestProject;
import dev.jfortran.maven.fixture.Tools;
import dev.jfortran.maven.fixture.WithEachCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class SourceLayoutTest extends WithEachCompiler {
    @Test
    void aSourceRootAtTheTopLeavesOutTheOutputTheTestsAndHiddenFiles() throws IOException {
        project.sourceDirectories.set(0, ".");
        project.write("m.f90", constant("m", "1"))
                .write("main.f90", printing("m_value", "m"))
                .write(".backup/m.f90", constant("m", "2"))
                .write("test/check.f90", printing("2"))
                .build();
        assertThat(project.layout.target().resolve("classes/fortran/m.f90")).exists();
        assertThat(project.run()).isEqualTo("1");
    }

    @Test
    void generatedSourcesInTheOutputFolderAreCompiled() throws IOException {
        project.sourceDirectories.add("target/generated-sources/fortran");
        project.write("target/generated-sources/fortran/v.f90", constant("v", "3"))
                .write("src/main.f90", printing("v_value", "v"));
        assertThat(project.run()).isEqualTo("3");
    }

    @Test
    void sourcesMayLieOutsideTheProjectAndBeExcluded() throws IOException {
        project.sourceDirectories.add("../code");
        project.excludes.add("**/*_old.f90");
        project.write("../code/m.f90", constant("m", "1"))
                .write("../code/m_old.f90", constant("m", "2"))
                .write("src/main.f90", printing("m_value", "m"));
        assertThat(project.run()).isEqualTo("1");
        assertThat(Folders.filesUnder(folder.resolve("code"))).hasSize(2);
    }

    @Test
    void theCompilationDatabaseListsMainAndTestFiles() throws IOException {
        project.defines.add("TEXT=\"a b\"");
        project.write("src/m.F90", constant("m", "1"))
                .write("test/check.F90", printing("TEXT"))
                .runTest("check");
        JsonArray database = JsonParser.parseString(
                        Files.readString(project.layout.target().resolve("compile_commands.json")))
                .getAsJsonArray();
        assertThat(database)
                .map(entry -> entry.getAsJsonObject().get("file").getAsString())
                .containsExactly(project.root + "/src/m.F90", project.root + "/test/check.F90");
        assertThat(database.get(0).getAsJsonObject().getAsJsonArray("arguments"))
                .map(JsonElement::getAsString)
                .contains("-DTEXT=\"a b\"");
    }

    @Test
    void onlyGfortranReadsTheSystemsGfortranModules() throws IOException {
        Tools.require("gfortran");
        TestProject system =
                new TestProject(folder, "netcdf", "gfortran").write("src/netcdf.f90", constant("netcdf", "4"));
        system.build();
        project.systemIncludeDirectories.add(system.layout.main().modules());
        project.write("src/main.f90", printing("netcdf_value", "netcdf"));
        if (isBuiltIn()) {
            assertThatThrownBy(project::build)
                    .hasStackTraceContaining("netcdf.mod")
                    .hasStackTraceContaining("written by gfortran");
        } else {
            assertThat(project.run()).isEqualTo("4");
            system.write("src/netcdf.f90", constant("netcdf", "5")).build();
            assertThat(project.run()).isEqualTo("5");
        }
    }

    @Test
    void filesWithoutCodeAreHarmless() throws IOException {
        project.write("src/empty.f90", "")
                .write("src/OFF.F", "#ifdef MPI\r\n      END\r\n#endif\r\n")
                .write("src/MAIN.F90", printing("1").replace("\n", "\r\n"));
        assertThat(project.run()).isEqualTo("1");
        project.delete("src/MAIN.F90");
        assertThat(project.publish().manifest().sources()).hasSize(2);
    }

    @Test
    void includeFilesAboveALinkedFolderCount() throws IOException {
        project.write("../common/code/main.f90", "include '../n.inc'\nprint *, n + k()\nend\n")
                .write("../common/code/k.c", "#include \"../k.h\"\nint k_(void) { return K; }\n")
                .write("../common/k.h", "#define K 10\n")
                .write("../common/n.inc", "parameter (n = 1)\n");
        Files.createSymbolicLink(
                Files.createDirectory(project.root.resolve("src")).resolve("linked"), folder.resolve("common/code"));
        assertThat(project.run()).isEqualTo("11");
        assertThat(project.write("../common/n.inc", "parameter (n = 2)\n").run())
                .isEqualTo("12");
        assertThat(project.write("../common/k.h", "#define K 20\n").run()).isEqualTo("22");
    }

    @Test
    void modulesInAFolderThatAnArgumentNamesAreFoundAndCount() throws IOException {
        TestProject system = newProject("sys");
        system.write("src/m.f90", constant("m", "1"))
                .write("src/f.f90", function("f", "10"))
                .build();
        project.libraries.add("sys");
        project.libraryDirectories.add(system.layout.libraries());
        project.compilerArgs.addAll(List.of("-I", system.layout.main().modules().toString()));
        assertThat(project.write("src/main.f90", printing("m_value + f_result()", "m", "f"))
                        .run())
                .isEqualTo("11");
        system.write("src/m.f90", constant("m", "2")).build();
        assertThat(project.run()).isEqualTo("12");
    }

    @Test
    void anOverrideThatMatchesNothingIsNamed() throws IOException {
        project.override("src/m.f90", "-fno-automatic");
        project.override("m.f90", "-fno-automatic");
        project.override("check.f90", "-fno-automatic");
        project.write("src/m.f90", constant("m", "1"))
                .write("test/check.f90", printing("1"))
                .build();
        assertThat(project.log.warnings).singleElement().asString().contains("'src/m.f90' matches no source");
    }
}
