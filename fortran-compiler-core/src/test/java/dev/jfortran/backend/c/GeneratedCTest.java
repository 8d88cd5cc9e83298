package dev.jfortran.backend.c;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedCTest {
    private Workspace workspace;

    @BeforeEach
    void open(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @Test
    void keepsTheNamesTheStructureAndTheLinesOfTheSource() throws IOException {
        workspace.write("scan.f90", """
            subroutine scan(count, values, double)
              integer :: count, i
              real :: values(count), double, total
              total = 0
              do i = 1, count
                if (values(i) < 0) exit
                if (values(i) > 9) cycle
                total = total + values(i)
              end do
              do i = 1, count
                values(i) = values(i) / total * double
              end do
            end subroutine
            """);

        assertThat(workspace.compile("--show-c", "scan.f90"))
                .contains("#line 1 \"scan.f90\"\nvoid scan_(char *count, char *values, char *double_1) {")
                .contains("float total", "for (;;) {", "break;", "for (int64_t", "#line 11")
                .doesNotContain("goto", "__attribute__");
    }

    @Test
    void keepsEveryVolatileAccess() throws IOException {
        workspace.write("poke.f90", "subroutine poke(port)\ninteger, volatile :: port\nport = 1\nport = 1\nend\n");

        assertThat(workspace.compile("--show-c", "poke.f90").lines())
                .filteredOn(line -> line.contains("*(int32_t volatile *)port = 1;"))
                .hasSize(2);
    }

    @Test
    void writesALargeInitialValueInShort() throws IOException {
        workspace.write("large.f90", """
            integer :: table(1000003) = 258
            if (any(table /= 258)) error stop
            table(1) = 0
            print '(i0)', count(table > 0)
            end
            """);

        assertThat(workspace.compile("--show-c", "large.f90")).hasSizeLessThan(50_000);
        workspace.compile("--backend=c", "large.f90");
        assertThat(workspace.run("a.out")).isEqualTo("1000002");
    }

    @Test
    void textAndLabelsThatMeanSomethingInCStayAsTheyAre() throws IOException {
        workspace.write("odd \"name\".f90", """
            module m
              integer, bind(c, name='int') :: n = 3
            contains
              subroutine show() bind(c, name='load_i32')
                print '(a, i0)', '??/ "\\" */ é', n
              end subroutine
            end module
            """);
        workspace.write("main.f90", "use m\ncall show()\nend\n");

        workspace.compile("--backend=c", "-c", "odd \"name\".f90", "-o", "m.o");
        workspace.compile("main.f90", "m.o");

        assertThat(workspace.run("a.out")).isEqualTo("??/ \"\\\" */ é3");
    }

    @Test
    void objectsOfBothBackEndsShareCommonBlocksAndValues() throws IOException {
        workspace.write("turn.f90", """
            complex(8) function turn(z)
              complex(8) :: z
              common /state/ calls
              integer :: calls
              calls = calls + 1
              turn = z * (0, 1)
            end function
            """);
        workspace.write("main.f90", """
            complex(8) :: turn, z
            integer :: calls
            common /state/ calls
            data calls /5/
            z = turn((1d0, 2d0))
            print '(2f5.1, i2)', z, calls
            end
            """);

        workspace.compile("--backend=c", "-g", "-c", "turn.f90");
        workspace.compile("main.f90", "turn.o");

        assertThat(workspace.run("a.out")).isEqualTo("-2.0  1.0 6");
    }
}
