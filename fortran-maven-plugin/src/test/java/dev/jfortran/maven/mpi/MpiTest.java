package dev.jfortran.maven.mpi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.api.model.ProcessResult;
import dev.jfortran.maven.fixture.TestProject;
import dev.jfortran.maven.fixture.Tools;
import dev.jfortran.maven.testing.Launcher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MpiTest {
    private static final Map<String, String> IN_A_CONTAINER =
            Map.of("OMPI_ALLOW_RUN_AS_ROOT", "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM", "1");

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.jfortran.maven.fixture.WithEachCompiler#compilers")
    void aLibraryBringsMpiToItsUsers(String compiler) throws IOException {
        TestProject library = withMpi("sums", compiler).write("src/sums.f90", """
                module sums
                  use mpi, only: MPI_Allreduce, MPI_Comm_rank, MPI_COMM_WORLD, MPI_IN_PLACE, MPI_INTEGER, MPI_SUM
                contains
                  integer function sum_of_ranks() result(total)
                    call MPI_Comm_rank(comm=MPI_COMM_WORLD, rank=total, ierror=ierror)
                    call MPI_Allreduce(MPI_IN_PLACE, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD, ierror)
                  end function
                end module
                """);
        TestProject user = new TestProject(folder, "user", compiler).write("src/main.f90", """
                use sums, only: sum_of_ranks
                use mpi
                call MPI_Init(ierror)
                print '(i0)', sum_of_ranks()
                call MPI_Finalize(ierror)
                end
                """);
        user.dependencies.add(library.publish());
        assertThat(runOnThreeRanks(user)).containsExactly("3", "3", "3");
    }

    @Test
    void buffersOfAnyTypeGoThroughTheIncludeFile() throws IOException {
        TestProject project = withMpi("old", "jfortran").write("src/main.f", """
                      INCLUDE 'mpif.h'
                      DOUBLE PRECISION X(2)
                      CHARACTER*2 NAME
                      CALL MPI_INIT(IERR)
                      CALL MPI_COMM_RANK(MPI_COMM_WORLD, ME, IERR)
                      X = ME + 1
                      NAME = CHAR(ME + 97)
                      CALL MPI_BCAST(NAME, 2, MPI_CHARACTER, 1, MPI_COMM_WORLD, IERR)
                      CALL MPI_BCAST(ME, 1, MPI_INTEGER, 2, MPI_COMM_WORLD, IERR)
                      CALL MPI_ALLREDUCE(MPI_IN_PLACE, X, 2, MPI_DOUBLE_PRECISION,
                     &    MPI_SUM, MPI_COMM_WORLD, IERR)
                      PRINT '(A, I1, F4.1)', NAME, ME, X(2)
                      CALL MPI_FINALIZE(IERR)
                      END
                """);
        assertThat(runOnThreeRanks(project)).hasSize(3).containsOnly("b 2 6.0");
    }

    @Test
    void theCopiedHeadersLoseOnlyQuadPrecision() throws IOException {
        String specific =
                "      SUBROUTINE MPI_Sizeof_%1$s_r1(x, size, ierror)\n      END SUBROUTINE MPI_Sizeof_%1$s_r1\n";
        Files.createFile(folder.resolve("mpif.h"));
        Files.writeString(
                folder.resolve("mpif-sizeof.h"),
                specific.formatted("complex128") + specific.formatted("real64") + specific.formatted("real128"));
        assertThat(HeadersWithoutQuad.writeTo(folder.resolve("copy"), List.of(folder)))
                .isTrue();
        assertThat(folder.resolve("copy/mpif.h")).exists();
        assertThat(folder.resolve("copy/mpif-sizeof.h"))
                .content()
                .isEqualToIgnoringNewLines(specific.formatted("real64"));
    }

    @Test
    void theModuleCatchesAMissingErrorArgument() throws IOException {
        TestProject project = withMpi("p", "jfortran").write("src/main.f90", "use mpi\ncall MPI_Init()\nend\n");
        assertThatThrownBy(project::build).hasStackTraceContaining("'ierror'");
    }

    @Test
    void theFortran2008ModulePointsToGfortran() throws IOException {
        TestProject project = withMpi("p", "jfortran").write("src/main.f90", "use mpi_f08\nend\n");
        assertThatThrownBy(project::build).hasStackTraceContaining("fortran.compiler=gfortran");
    }

    @Test
    void aMissingSettingIsNamed() throws IOException {
        TestProject project = new TestProject(folder, "p", "jfortran").write("src/main.f90", "use mpi\nend\n");
        assertThatThrownBy(project::build).hasMessageContaining("<mpi>true</mpi>");
    }

    @Test
    void onlyFoldersAndLibrariesAreTakenFromAWrapper() throws IOException {
        Files.createFile(folder.resolve("mpif.h"));
        Path wrapper =
                Tools.script(folder.resolve("wrapper"), "echo gfortran -flto -I. -Llib -Wl,-z,now -lmpifort -lmpi");
        MpiInstallation found = MpiInstallation.find(wrapper.toString(), folder);
        assertThat(found.includeDirectories()).containsExactly(folder);
        assertThat(found.libraries().arguments())
                .containsExactly("-L" + folder.resolve("lib"), "-Wl,-z,now", "-lmpifort", "-lmpi");
        assertThatThrownBy(() -> MpiInstallation.find("./absent", folder)).hasMessageContaining("fortran.mpiWrapper");
    }

    private TestProject withMpi(String name, String compiler) throws IOException {
        Tools.require("mpiexec");
        TestProject project = new TestProject(folder, name, compiler);
        project.mpi = new MpiSettings(true, null);
        return project;
    }

    private List<String> runOnThreeRanks(TestProject project) throws IOException {
        project.build();
        ProcessResult result = new Launcher(project.root, IN_A_CONTAINER, List.of())
                .onRanks(List.of("mpiexec"), 3)
                .process(project.layout.builtPrograms(project.root).get(0), List.of(), Duration.ofMinutes(2))
                .capture();
        assertThat(result.status()).as(result.errors()).isZero();
        return result.output().lines().toList();
    }
}
