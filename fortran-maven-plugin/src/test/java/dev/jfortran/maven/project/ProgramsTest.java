package dev.jfortran.maven.project;

import static dev.jfortran.maven.fixture.Snippets.constant;
import static dev.jfortran.maven.fixture.Snippets.external;
import static dev.jfortran.maven.fixture.Snippets.function;
import static dev.jfortran.maven.fixture.Snippets.implementation;
import static dev.jfortran.maven.fixture.Snippets.printing;
import static dev.jfortran.maven.fixture.Snippets.separateInterface;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.maven.fixture.Tools;
import dev.jfortran.maven.fixture.WithEachCompiler;
import dev.jfortran.maven.library.Manifest;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class ProgramsTest extends WithEachCompiler {
    @Test
    void programsHaveTheirNamesAndTheirOwnSources() throws IOException {
        project.write("src/z.f90", separateInterface("z"));
        for (String name : List.of("1", "2")) {
            project.write("src/" + name + "/p.f90", printing("z_result()", "z"))
                    .write("src/" + name + "/s.f90", implementation("z", "s" + name, name));
            describe("p" + name, "src/" + name + "/p.f90", "src/" + name + "/s.f90");
        }
        assertThat(project.publish().manifest().sources())
                .map(Manifest.Entry::path)
                .containsExactly("src/z.f90");
        assertThat(project.output("p1") + project.output("p2")).isEqualTo("12");
        project.programs.remove(1);
        project.excludes.add("/src/2/**");
        assertThat(project.run()).isEqualTo("1");
    }

    @Test
    void ownSourcesOverrideExternalProcedures() throws IOException {
        project.write("src/k.f90", external("k", "0"))
                .write("src/m.f90", function("m", "k()"))
                .write("src/p0.f90", printing("m_result()", "m"));
        for (String name : List.of("1", "2")) {
            project.write("src/" + name + "/p.f90", printing("m_result()", "m"))
                    .write("src/" + name + "/k.f90", external("k", name));
            describe("p" + name, "src/" + name + "/p.f90", "src/" + name + "/k.f90");
        }
        project.build();
        assertThat(project.output("p0") + project.output("p1") + project.output("p2"))
                .isEqualTo("012");

        project.programs.remove(1);
        assertThatThrownBy(project::build).hasMessageContaining("'k' is defined twice");
    }

    @Test
    void aMainInCCallsFortran() throws IOException {
        project.write("src/show.f90", "subroutine show(n) bind(c)\ninteger, value :: n\nprint *, n\nend\n");
        for (String name : List.of("1", "2")) {
            project.write("src/" + name + ".c", "void show(int);\nint main(void) { show(" + name + "); return 0; }\n");
            describe("c" + name, "src/" + name + ".c");
        }
        project.build();
        assertThat(project.output("c1") + project.output("c2")).isEqualTo("12");
        try (ZipFile jar = new ZipFile(project.publish().location().toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("fortran/src/show.f90")
                    .noneMatch(name -> name.endsWith(".c"));
        }
    }

    @Test
    void cxxAndFppFilesAreCompiledWhenIncludesNameThem() throws IOException {
        Tools.require("g++");
        project.write("src/k.cpp", """
                #include <string>
                static std::string text(40, 'x');
                extern "C" int k_() { try { throw text; } catch (const std::string &s) { return s.size(); } }
                """)
                .write("src/m.fpp", "#define N 2\n      module m\n      parameter (n2 = N)\n      end\n");
        assertThat(project.build().hasLibraryCode()).isFalse();
        project.includes.addAll(List.of("**/*.cpp", "**/*.fpp", "**/*.f90"));
        project.libraries.add("stdc++");
        assertThat(project.write("src/main.f90", printing("k() + n2", "m")).run())
                .isEqualTo("42");
    }

    @Test
    void aMainWithoutAProgramIsNamed() throws IOException {
        project.write("src/m.f90", constant("m", "1"));
        describe("p", "src/m.f90");
        assertThatThrownBy(project::build).hasMessageContaining("'p' holds no main program");
    }

    private void describe(String name, String main, String... sources) {
        project.programs.add(new Program(
                name,
                project.root.resolve(main),
                Stream.of(sources).map(project.root::resolve).toList()));
    }
}
