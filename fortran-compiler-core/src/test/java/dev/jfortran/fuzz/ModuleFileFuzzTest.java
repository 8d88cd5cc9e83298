package dev.jfortran.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.cli.Jfortran;
import dev.jfortran.testing.Workspace;
import dev.jfortran.toolchain.Command;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles a program against damaged copies of a module's files. */
class ModuleFileFuzzTest {
    private static final String MODULE = """
            module shapes
              integer, parameter :: sides(3) = [3, 4, 5]
              type :: shape
                character(:), allocatable :: name
              contains
                procedure :: area
              end type
            contains
              real function area(self)
                class(shape), intent(in) :: self
                area = len(self%name)
              end function
            end module
            """;

    @ParameterizedTest
    @ValueSource(strings = {"shapes.mod", "shapes.body"})
    void aDamagedFileIsNamed(String name, @TempDir Path folder) throws IOException {
        Workspace workspace = new Workspace(folder);
        workspace.write("shapes.f90", MODULE);
        workspace.write("main.f90", "use shapes\ntype(shape) :: s\ns%name = 'a'\nprint *, s%area(), sides\nend\n");
        workspace.compile("-fsyntax-only", "shapes.f90");
        Path file = folder.resolve(name);
        String intact = Files.readString(file, StandardCharsets.ISO_8859_1);
        Campaign campaign = Campaign.of(150);
        for (int input = 0; input < campaign.inputs(); input++) {
            Mutator mutator = new Mutator(campaign.seed(input));
            String damaged = input % 10 == 0
                    ? intact.substring(0, input / 10 % intact.length())
                    : mutator.character(intact, "\0\1\177\200\377a");
            if (!damaged.equals(intact)) {
                Files.writeString(file, damaged, StandardCharsets.ISO_8859_1);
                Command.Outcome outcome = workspace.jfortran("main.f90");
                assertThat(outcome.status())
                        .as("input %d: %s", input, outcome.errors())
                        .isEqualTo(Jfortran.INPUT_ERROR);
                assertThat(outcome.errors()).as("input %d", input).contains(name);
            }
        }
    }
}
