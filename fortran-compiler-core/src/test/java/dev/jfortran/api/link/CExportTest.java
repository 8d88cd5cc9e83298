package dev.jfortran.api.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.OptionalTool;
import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CExportTest {
    private Workspace workspace;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder);
        workspace.write("shapes.f90", """
            module shapes
              use iso_c_binding
              type, bind(c) :: point
                real(c_double) :: at(2)
                type(c_ptr) :: tag
              end type
              integer(c_int), bind(c, name='shown') :: shown = 0
            contains
              real(c_double) function show(points, n, factor, weigh) bind(c)
                interface
                  real(c_double) function weigh(x) bind(c)
                    import
                    real(c_double), value :: x
                  end function
                end interface
                integer(c_int), value :: n
                type(point), intent(in) :: points(n)
                type(point), value :: factor
                print '(*(f4.1))', (points(i)%at, i = 1, n)
                shown = shown + n
                show = sum(points%at(1)) * weigh(factor%at(2))
              end function
            end module
            """);
    }

    @Test
    void aLibraryBuildsWithGccAloneAndIsCalledThroughItsHeader() throws IOException {
        OptionalTool.require("gcc");
        OptionalTool.require("make");
        workspace.write("main.c", """
            #include "shapes/shapes.h"
            static double half(double x) { return x / 2; }
            int main(void) {
              struct point points[] = {{{1, 2}, 0}, {{3, 4}, 0}};
              return !(show(points, 2, points[1], half) == 8 && shown == 2);
            }
            """);

        workspace.compile("--export-c", "shapes", "shapes.f90");
        workspace.tool("make", "-j2", "-C", "shapes", "CC=gcc", "CFLAGS=-std=c11 -Wall -Werror");
        workspace.tool("gcc", "-std=c11", "-Wall", "-Werror", "main.c", "shapes/libshapes.a", "-lm");

        assertThat(workspace.run("a.out")).isEqualTo("1.0 2.0 3.0 4.0");
    }

    @Test
    void aProgramHoldsWhatItReachesAndNoWeakSymbol() throws IOException {
        workspace.write("main.f90", "use shapes\nclass(*), allocatable :: x\nx = shown\nend\n");

        workspace.compile("--export-c=out", "shapes.f90", "main.f90");

        assertThat(workspace.folder().resolve("out/out.c"))
                .content()
                .contains("int main(int", "char shown[4]")
                .doesNotContain(" show(", "#pragma");
        assertThat(workspace.folder().resolve("out/Makefile")).content().contains("out: $(OBJECTS)");
    }

    @Test
    void overwritesAnEarlierExportButNoOtherFolder() throws IOException {
        workspace.compile("--export-c", "out", "shapes.f90");
        workspace.compile("--export-c", "out", "shapes.f90");
        Path own = workspace.write("mine/Makefile", "all:\n");

        assertThat(workspace.jfortran("--export-c", "mine", "shapes.f90").errors())
                .contains("neither an empty folder nor an earlier export");
        assertThat(own).hasContent("all:\n");
    }
}
