package dev.jfortran.maven.compilation;

import static dev.jfortran.maven.fixture.Snippets.constant;
import static dev.jfortran.maven.fixture.Snippets.external;
import static dev.jfortran.maven.fixture.Snippets.printing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.maven.fixture.WithEachCompiler;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class GraphErrorsTest extends WithEachCompiler {
    @Test
    void aCycleNamesItsFilesAndNoOthers() throws IOException {
        project.write("src/a.f90", constant("a", "1", "b"))
                .write("src/b.f90", constant("b", "1", "c"))
                .write("src/c.f90", constant("c", "1", "b"));
        assertThatThrownBy(project::build).hasMessage("""
                These files need each other's modules, in a cycle:
                  src/b.f90 needs module 'c' from src/c.f90
                  src/c.f90 needs module 'b' from src/b.f90""");
    }

    @Test
    void aMissingModuleComesWithASuggestion() throws IOException {
        project.write("src/main.f90", printing("1", "sovler")).write("src/solver.f90", constant("solver", "1"));
        assertThatThrownBy(project::build)
                .hasMessageStartingWith("src/main.f90:2: error: ")
                .hasMessageContaining("'sovler'")
                .hasMessageEndingWith("Did you mean the module 'solver'?");
    }

    @Test
    void aModuleBesideAnotherProgramIsExplained() throws IOException {
        project.write("src/one.f90", constant("helper", "1") + printing("1", "helper"))
                .write("src/two.f90", printing("2", "helper"));
        assertThatThrownBy(project::build).hasMessageContaining("The one in src/one.f90 belongs to the main program");
    }

    @Test
    void aDuplicateModuleNamesBothFiles() throws IOException {
        project.write("src/a.f90", constant("m", "1")).write("src/old/a.f90", constant("M", "2"));
        assertThatThrownBy(project::build)
                .hasMessageContainingAll("module 'm' is defined twice", "src/a.f90", "src/old/a.f90");
    }

    @Test
    void aDuplicateExternalProcedureNamesBothFiles() throws IOException {
        project.write("src/a.f90", external("k", "1")).write("src/b.f90", external("k", "2"));
        assertThatThrownBy(project::build).hasMessageContainingAll("'k' is defined twice", "src/a.f90", "src/b.f90");
    }

    @Test
    void equalProgramNamesAreRefused() throws IOException {
        project.write("src/a/tool.f90", printing("1")).write("src/b/tool.f90", printing("2"));
        assertThatThrownBy(project::build).hasMessageContainingAll("src/a/tool.f90", "src/b/tool.f90", "'tool'");
    }

    @Test
    void allFilesThatCanBeCompiledReportTheirErrors() throws IOException {
        project.write("src/a.f90", constant("a", "unknown"))
                .write("src/b.f90", constant("b", "unknown"))
                .write("src/c.f90", constant("c", "a_value", "a"));
        assertThatThrownBy(project::build).hasMessageEndingWith(": src/a.f90, src/b.f90");
        assertThat(project.log.errors).anyMatch(error -> error.contains("src/a.f90:2:"));
        assertThat(project.log.compiled()).doesNotContain("c.f90");
    }

    @Test
    void aStrayModuleFileIsNamedAndNeverUsed() throws IOException {
        project.write("src/m.f90", constant("m", "1"))
                .write("src/main.f90", printing("m_value", "m"))
                .build();
        Files.copy(project.layout.main().modules().resolve("m.mod"), project.root.resolve("src/m.mod"));
        project.write("src/m.f90", constant("m", "2"));
        if (isBuiltIn()) {
            assertThat(project.run()).isEqualTo("2");
            assertThat(project.log.warnings).singleElement().asString().contains("src/m.mod");
        } else {
            assertThatThrownBy(project::build).hasMessageContaining("src/m.mod");
        }
    }
}
