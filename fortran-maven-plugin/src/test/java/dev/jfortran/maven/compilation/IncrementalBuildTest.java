package dev.jfortran.maven.compilation;

import static dev.jfortran.maven.fixture.Snippets.constant;
import static dev.jfortran.maven.fixture.Snippets.external;
import static dev.jfortran.maven.fixture.Snippets.function;
import static dev.jfortran.maven.fixture.Snippets.printing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.maven.compilers.BuiltInDriver;
import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.fixture.TestProject;
import dev.jfortran.maven.fixture.Tools;
import dev.jfortran.maven.fixture.WithEachCompiler;
import dev.jfortran.maven.graph.GraphViews;
import dev.jfortran.maven.report.BuildFailure;
import dev.jfortran.maven.schedule.Scheduler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class IncrementalBuildTest extends WithEachCompiler {
    private void writeChain() throws IOException {
        project.write("src/low.f90", function("low", "1"))
                .write("src/mid.f90", function("mid", "low_result() + 10", "low"))
                .write("src/main.f90", printing("mid_result()", "mid"));
        assertThat(project.run()).isEqualTo("11");
    }

    @Test
    void newTimesOnTheSameContentRebuildNothing() throws IOException {
        writeChain();
        Files.setLastModifiedTime(
                project.root.resolve("src/low.f90"), FileTime.from(Instant.now().plusSeconds(60)));
        project.build();
        assertThat(project.log.explanations).isEmpty();
    }

    @Test
    void aBodyEditCompilesOneFileEvenWithItsOldTimeAndSize() throws IOException {
        writeChain();
        Path low = project.root.resolve("src/low.f90");
        FileTime time = Files.getLastModifiedTime(low);
        project.write("src/low.f90", function("low", "2"));
        Files.setLastModifiedTime(low, time);
        assertThat(project.run()).isEqualTo("12");
        assertThat(project.log.compiled()).containsExactly("low.f90");
        assertThat(project.log.explanations).contains("compile src/low.f90, because src/low.f90 changed");
    }

    @Test
    void anInterfaceEditReachesIndirectUsers() throws IOException {
        project.write("src/low.f90", constant("low", "1"))
                .write("src/mid.f90", constant("mid", "0", "low"))
                .write("src/other.f90", constant("other", "0"))
                .write("src/main.f90", printing("low_value", "mid"))
                .build();
        project.write("src/low.f90", constant("low", "2"));
        assertThat(project.run()).isEqualTo("2");
        assertThat(project.log.compiled()).containsExactly("low.f90", "mid.f90", "main.f90");
    }

    @Test
    void onlyAnEditedFileIsScannedAgain() throws IOException {
        writeChain();
        project.write("src/low.f90", function("low", "2"));
        assertThat(new GraphViews(project.graph()).compileOrder())
                .containsExactly(
                        "1. src/low.f90 (scanned)",
                        "2. src/mid.f90 (" + (isBuiltIn() ? "from module headers" : "from the build record") + ")",
                        "     needs module 'low' from src/low.f90",
                        "3. src/main.f90 (from the build record)",
                        "     needs module 'mid' from src/mid.f90");
    }

    @Test
    void aModuleUsedOnlyInABodyStaysAnEdge() throws IOException {
        project.write("src/a.f90", "module a\ncontains\ninteger function f()\nuse z\nf = z_value\nend function\nend\n")
                .write("src/main.f90", printing("f()", "a"))
                .write("src/z.f90", constant("z", "1"))
                .build();
        project.write("src/z.f90", constant("z", "2"));
        assertThat(project.run()).isEqualTo("2");
    }

    @Test
    void aHeaderThatCLookedForCountsOnceItAppears() throws IOException {
        project.write("src/main.f90", printing("k()")).write("src/k.c", """
                #if __has_include("local/k.h")
                #include "local/k.h"
                #else
                #define K 1
                #endif
                int k_(void) { return K; }
                """);
        assertThat(project.run()).isEqualTo("1");
        assertThat(project.write("src/local/k.h", "#define K 2\n").run()).isEqualTo("2");
    }

    @Test
    void bothKindsOfIncludeCountTransitively() throws IOException {
        project.write("src/main.F90", "program p\n#include \"outer.h\"\nprint *, a, b\nend\n")
                .write("src/outer.h", "#include \"inner.h\"\ninclude 'outer.inc'\n")
                .write("src/inner.h", "integer :: a = 1\n")
                .write("src/outer.inc", "include 'inner.inc'\n")
                .write("src/inner.inc", "integer :: b = 1\n")
                .build();
        assertThat(project.write("src/inner.h", "integer :: a = 2\n").run()).isEqualTo("2 1");
        assertThat(project.write("src/inner.inc", "integer :: b = 3\n").run()).isEqualTo("2 3");
    }

    @Test
    void aNewIncludeFileEarlierOnThePathCounts() throws IOException {
        project.includeDirectories.add(project.root.resolve("include"));
        project.write("src/main.f90", "include 'n.inc'\nprint *, n\nend\n")
                .write("include/n.inc", "integer :: n = 1\n")
                .build();
        assertThat(project.write("src/n.inc", "integer :: n = 2\n").run()).isEqualTo("2");
    }

    @Test
    void definesFlagsAndTheProfileCount() throws IOException {
        project.defines.add("N=1");
        project.write("src/main.F90", printing("N, kind(1.0)")).build();
        project.defines.set(0, "N=2");
        assertThat(project.run()).isEqualTo("2 4");
        project.compilerArgs.add("-fdefault-real-8");
        assertThat(project.run()).isEqualTo("2 8");
        project.profile = "debug";
        project.build();
        assertThat(project.log.compiled()).containsExactly("main.F90");
    }

    @Test
    void aChangeOfCompilerLeavesNothingOfTheOther() throws IOException {
        Tools.require("gfortran");
        writeChain();
        Map<String, String> before = project.outputs("bin", "fortran/modules", "fortran/main/objects");
        project.compiler = isBuiltIn() ? "gfortran" : BuiltInDriver.NAME;
        assertThat(project.run()).isEqualTo("11");
        project.compiler = compiler;
        project.build();
        assertThat(project.outputs("bin", "fortran/modules", "fortran/main/objects"))
                .isEqualTo(before);
    }

    @Test
    void aRenamedModulesOldFileDoesNotSatisfyItsUsers() throws IOException {
        writeChain();
        project.write("src/low.f90", function("base", "1"));
        assertThatThrownBy(project::build).hasMessageContainingAll("src/mid.f90", "'low'");
        project.write("src/mid.f90", function("mid", "base_result()", "base"));
        assertThat(project.run()).isEqualTo("1");
        assertThat(project.layout.main().modules().resolve("low.mod")).doesNotExist();
    }

    @Test
    void aDeletedSourcesCodeIsNoLongerLinked() throws IOException {
        project.write("src/k.f90", external("k", "1"))
                .write("src/m.f90", constant("m", "1"))
                .write("src/main.f90", printing("k()"))
                .build();
        project.delete("src/k.f90");
        assertThatThrownBy(project::build).isInstanceOf(BuildFailure.class);
        assertThatThrownBy(project::build).isInstanceOf(BuildFailure.class);
    }

    @Test
    void aRenamedProgramsExecutableVanishesAndOtherFilesStay() throws IOException {
        project.write("src/old.f90", printing("1"))
                .write("target/bin/start.sh", "")
                .build();
        project.move("src/old.f90", "src/new.f90");
        project.build();
        assertThat(project.outputs("bin")).containsOnlyKeys("bin/new", "bin/start.sh");
    }

    @Test
    void anEditMadeDuringAFailedBuildIsLinkedByTheNext() throws IOException {
        writeChain();
        project.write("src/low.f90", function("low", "2")).write("src/broken.f90", constant("broken", "unknown"));
        assertThatThrownBy(project::build).isInstanceOf(BuildFailure.class);
        project.delete("src/broken.f90");
        assertThat(project.run()).isEqualTo("12");
    }

    @Test
    void aBuildKilledBeforeItSavedItsRecordsIsNotTrusted() throws IOException {
        writeChain();
        Map<Path, byte[]> records = new HashMap<>();
        for (Path ledger : List.of(
                project.layout.main().compileLedger(), project.layout.main().linkLedger())) {
            records.put(ledger, Files.readAllBytes(ledger));
        }
        project.write("src/low.f90", function("low", "2")).build();
        for (Map.Entry<Path, byte[]> record : records.entrySet()) {
            Files.write(record.getKey(), record.getValue());
        }
        assertThat(project.write("src/low.f90", function("low", "1")).run()).isEqualTo("11");
    }

    @Test
    void anyOutputCutShortByAFullDiskIsMadeAgain() throws IOException {
        writeChain();
        for (Path file : Folders.filesUnder(project.layout.target())) {
            byte[] content = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(content, content.length / 2));
            project.delete("target/bin/app");
            assertThat(project.run()).as("with half of %s", file).isEqualTo("11");
        }
    }

    @Test
    void warningsAreShownAgainWhenNothingIsCompiled() throws IOException {
        project.write("src/main.F90", "#warning look here\n" + printing("1")).build();
        List<String> warnings = project.log.warnings;
        project.build();
        assertThat(project.log.compiled()).isEmpty();
        assertThat(project.log.warnings)
                .isEqualTo(warnings)
                .singleElement()
                .asString()
                .contains("look here")
                .doesNotContain("\033");
    }

    @Test
    void buildsOfOneFolderAtOnceTakeTurns() throws IOException {
        project.write("src/m.f90", function("m", "1")).write("src/main.f90", printing("m_result()", "m"));
        List<TestProject> builds = List.of(project, newProject("app"), newProject("app"));
        new Scheduler(builds.size()).map(builds, TestProject::build);
        assertThat(builds).flatMap(build -> build.log.compiled()).containsExactlyInAnyOrder("m.f90", "main.f90");
        assertThat(project.output("app")).isEqualTo("1");
    }
}
