package dev.jfortran.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Debug builds of generated programs that are large in one way each. */
class LargeProgramsTest {
    @TempDir
    Path folder;

    @Test
    void aLongConstructorCopiesItsLiteralsFromTables() throws IOException {
        String source = "k = command_argument_count()\nprint *, sum([k &\n"
                + lines(100_000, i -> (i == 50_000 ? ", k + 1" : ", " + i % 2) + " &") + "])\nend\n";

        assertThat(run(source)).isEqualTo("50001");
        assertThat(new Workspace(folder)
                        .compile("--show-llvm", "main.f90")
                        .lines()
                        .count())
                .isLessThan(1000);
    }

    @Test
    void aChainOfModulesPassesItsNamesOn() throws IOException {
        String source = "module m0\ninteger, parameter :: n0 = 0\nend\n"
                + lines(
                        200,
                        i -> "module m%d\nuse m%d\ninteger, parameter :: n%1$d = n%2$d + 1\nend".formatted(i, i - 1))
                + "use m200\nprint *, n200 + n1\nend\n";

        assertThat(run(source)).isEqualTo("201");
    }

    @Test
    void deeplyNestedTypesAreCopiedByProceduresOfTheirOwn() throws IOException {
        String source = "type t0\nreal, allocatable :: r(:)\nend type\n"
                + lines(
                        30,
                        i -> "type t%d\ntype(t%d), allocatable :: a, b(:)\ninteger :: depth = %1$d\nend type"
                                .formatted(i, i - 1))
                + "type(t30) :: x, y\nallocate (x%a)\ny = x\nprint *, y%a%depth\nend\n";

        assertThat(run(source)).isEqualTo("29");
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.rangeClosed(1, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    private String run(String source) throws IOException {
        Workspace workspace = new Workspace(folder);
        workspace.write("main.f90", source);
        workspace.compile("-g", "-fcheck=all", "main.f90");
        return workspace.run("a.out");
    }
}
