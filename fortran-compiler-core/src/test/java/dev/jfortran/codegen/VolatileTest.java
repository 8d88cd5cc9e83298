package dev.jfortran.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** VOLATILE reaches LLVM. In these sources only the volatile variables are {@code real(8)}. */
class VolatileTest {
    private static final String MODULE = """
      module m
        type :: t
          real(8) :: c, v(3)
        end type
        real(8), volatile :: marked
        real(8) :: unmarked
      end module
      """;

    @TempDir
    Path folder;

    /** The lines of LLVM IR for a subroutine with the dummy arguments x and y. */
    private List<String> llvm(String body) throws IOException {
        Workspace workspace = new Workspace(folder);
        workspace.write("s.f90", MODULE + "subroutine s(x, y)\nuse m\n" + body + "\nend\n");
        return workspace
                .compile("-O3", "--verify-ir", "--show-llvm", "s.f90")
                .lines()
                .toList();
    }

    @TestFactory
    Stream<DynamicTest> everyAccessIsVolatile() {
        return Stream.of(
                        "real(8), volatile :: x; x = x + 1",
                        "real(8), volatile :: local; local = 1; y = local",
                        "real(8), volatile :: x(10); x = x + 1",
                        "real(8), volatile :: x(:, :); x(2, ::2) = x(1, ::2)",
                        "real(8), volatile :: x(5); x([1, 3]) = y; y = x(2)",
                        "real(8), volatile :: x(5); where (x > 0) x = 0",
                        "real(8), volatile :: x(:); x(1) = y; y = sum(real(x))",
                        "complex(8), volatile :: x; x%re = x%im",
                        "type(t), volatile :: x, y(4); x%v(2) = x%c; y%c = y%v(1)",
                        "class(t), volatile :: x; select type (x); type is (t); x%c = -x%c; end select",
                        "real(8), volatile, pointer :: x, y(:); x = y(1); y = 0",
                        "real(8), volatile, allocatable :: x, y(:); x = y(1); y = y * 2",
                        "real(8), volatile :: c; common /b/ c; c = c + 1",
                        "real(8), volatile :: e(2); integer :: i(4); equivalence (e, i); e(1) = e(2)",
                        "marked = marked + 1",
                        "volatile :: unmarked; unmarked = unmarked + 1",
                        "real(8) :: x; block; volatile :: x; x = x + 1; end block",
                        "real(8), volatile :: x(4); associate (z => x(2:)); z = z + 1; end associate",
                        "real(8), volatile :: x; call inner; contains; subroutine inner; x = x + 1; end subroutine",
                        "real(8) :: x; call inner; contains; subroutine inner; volatile :: x; x = x + 1; end subroutine")
                .map(body -> DynamicTest.dynamicTest(
                        body,
                        () -> assertThat(llvm(body))
                                .anyMatch(line -> line.contains("load volatile double"))
                                .anyMatch(line -> line.contains("store volatile double"))
                                .noneMatch(line -> line.contains("load double") || line.contains("store double"))));
    }

    @TestFactory
    Stream<DynamicTest> copiesAreVolatile() {
        return Stream.of(
                        "type(t), volatile :: x; type(t) :: y; x = y",
                        "type(t), volatile :: x; type(t) :: y; y = x",
                        "character(8), volatile :: x; character(4) :: y; x = y",
                        "character(*), volatile :: x; character(*) :: y; x(2:) = y",
                        "character(8), volatile :: x(3); x = 'a'")
                .map(body -> DynamicTest.dynamicTest(
                        body,
                        () -> assertThat(llvm(body))
                                .filteredOn(line -> line.contains("call void @llvm.mem"))
                                .isNotEmpty()
                                .allMatch(line -> line.contains("i1 true"))));
    }

    @Test
    void matmulReadsAndWritesAVolatileMatrixByVolatileAccesses() throws IOException {
        for (String shape : List.of("(2, 2)", "(:, :)")) {
            assertThat(llvm("real(8), volatile :: x" + shape + "; real(8) :: y" + shape + "; x = matmul(x, y)"))
                    .anyMatch(line -> line.contains("load volatile double"))
                    .anyMatch(line -> line.contains("store volatile double"));
        }
    }

    @Test
    void theAssociationOfAVolatilePointerIsVolatileToo() throws IOException {
        assertThat(llvm("real(8), volatile, pointer :: x(:); y = x(1); x => x(2:)"))
                .anyMatch(line -> line.contains("load volatile ptr"))
                .anyMatch(line -> line.contains("store volatile ptr"));
    }

    @Test
    void aBlockMakesAVariableVolatileOnlyWithinItself() throws IOException {
        assertThat(String.join("\n", llvm("real(8) :: x; x = 1; block; volatile :: x; x = 2; end block; x = 3")))
                .containsSubsequence("store double", "store volatile double", "store double");
    }
}
