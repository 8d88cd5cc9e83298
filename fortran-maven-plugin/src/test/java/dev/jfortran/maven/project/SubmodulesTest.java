package dev.jfortran.maven.project;

import static dev.jfortran.maven.fixture.Snippets.function;
import static dev.jfortran.maven.fixture.Snippets.implementation;
import static dev.jfortran.maven.fixture.Snippets.printing;
import static dev.jfortran.maven.fixture.Snippets.separateInterface;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.maven.fixture.WithEachCompiler;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SubmodulesTest extends WithEachCompiler {
    @BeforeEach
    void declareInterface() throws IOException {
        project.write("src/z.f90", separateInterface("z"));
    }

    @Test
    void aGrandchildIsOrderedByItsParentAndLinked() throws IOException {
        project.write("src/a.f90", implementation("z:child", "grandchild", "hidden"))
                .write("src/b.f90", "submodule (z) child\ninteger, parameter :: hidden = 3\nend\n")
                .write("src/main.f90", printing("z_result()", "z"));
        assertThat(project.run()).isEqualTo("3");
        assertThat(project.write("src/b.f90", "submodule (z) child\ninteger, parameter :: hidden = 4\nend\n")
                        .run())
                .isEqualTo("4");
        assertThat(project.log.compiled()).containsExactly("b.f90", "a.f90");
    }

    @Test
    void anEditToASubmoduleReachesTheArchive() throws IOException {
        project.write("src/a.f90", implementation("z", "a", "1")).build();
        Map<String, String> before = project.outputs("lib");
        project.write("src/a.f90", implementation("z", "a", "2")).build();
        assertThat(project.outputs("lib")).containsOnlyKeys("lib/libapp.a").isNotEqualTo(before);
    }

    @Test
    void aPrivatePartOfTheModuleReachesItsSubmodules() throws IOException {
        String module =
                separateInterface("z").replace("module z\n", "module z\ninteger, parameter, private :: secret = %d\n");
        project.write("src/z.f90", module.formatted(1))
                .write("src/a.f90", implementation("z", "a", "secret"))
                .write("src/main.f90", printing("z_result()", "z"))
                .build();
        assertThat(project.write("src/z.f90", module.formatted(2)).run()).isEqualTo("2");
    }

    @Test
    void aSubmoduleAmongTheTestsIsLinked() throws IOException {
        project.write("src/user.f90", function("user", "z_result() + 1", "z"))
                .write("test/double.f90", implementation("z", "double", "41"))
                .write("test/check.f90", printing("user_result()", "user"));
        assertThat(project.runTest("check")).isEqualTo("42");
    }

    @Test
    void submodulesOfDifferentModulesMayShareAName() throws IOException {
        project.write("src/y.f90", separateInterface("y"))
                .write("src/a.f90", implementation("y", "impl", "1"))
                .write("src/b.f90", implementation("z", "impl", "2"))
                .write("src/main.f90", printing("y_result(), z_result()", "y", "z"));
        assertThat(project.run()).isEqualTo("1 2");
    }
}
