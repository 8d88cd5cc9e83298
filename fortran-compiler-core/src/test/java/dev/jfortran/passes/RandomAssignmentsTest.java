package dev.jfortran.passes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Random overlapping array assignments give what explicit loops over a copy give. */
class RandomAssignmentsTest {
    private static final int SIDE = 7;
    private static final int STATEMENTS = 60;

    /** Each list holds the names of one matrix. */
    private static final List<List<String>> FAMILIES =
            List.of(List.of("a"), List.of("h"), List.of("t", "p"), List.of("e", "f"), List.of("r%u"), List.of("c%x"));

    @TempDir
    Path folder;

    /** An array expression, and the expression for its element (i, j) in terms of the old values. */
    private record Term(String whole, String element) {}

    @TestFactory
    Stream<DynamicTest> agreeWithExplicitLoops() {
        return LongStream.rangeClosed(1, Long.getLong("seeds", 3))
                .mapToObj(seed -> DynamicTest.dynamicTest("seed " + seed, () -> {
                    Workspace workspace = new Workspace(folder);
                    workspace.write("random.f90", program(new Random(seed)));
                    workspace.compile(seed % 3 == 0 ? "-O1" : "-O0", "--verify-ir", "random.f90");
                    assertThat(workspace.run("a.out")).isEmpty();
                }));
    }

    private static String program(Random random) {
        StringBuilder text = new StringBuilder("""
        integer, parameter :: n = %d
        type record; integer, allocatable :: w(:, :), u(:, :); end type
        type cell; integer :: y, x; end type
        type(record) :: r
        type(cell) :: c(n, n)
        integer :: a(n, n), e(n, n), f(n, n), old(n, n), want(n, n), i, j, k(0:n)
        integer, allocatable :: h(:, :)
        integer, target :: t(n, n)
        integer, pointer :: p(:, :)
        equivalence (e, f)
        old = reshape([(mod(i * 37, 101), i = 1, n * n)], [n, n])
        k = [(i, i = 0, n)]
        h = old; r%%u = old; r%%w = -old; c%%y = 0; p => t
        """.formatted(SIDE));
        for (int i = 0; i < STATEMENTS; i++) {
            text.append(statement(random));
        }
        return text + "end\n";
    }

    private static String statement(Random random) {
        List<String> names = FAMILIES.get(random.nextInt(FAMILIES.size()));
        int[] shape = random.nextBoolean() ? new int[] {extent(random)} : new int[] {extent(random), extent(random)};
        long near = random.nextLong();
        Term target = section(random, near, names, shape);
        Term source = section(random, near, names, shape);
        if (random.nextBoolean()) {
            Term other = section(random, near, names, shape);
            source = new Term(source.whole + " * 3 - " + other.whole, source.element + " * 3 - " + other.element);
        }
        String assignment = target.whole + " = " + source.whole;
        String loop = target.element.replace("old", "want") + " = " + source.element;
        if (random.nextInt(4) == 0) {
            Term mask = section(random, near, names, shape);
            assignment = "where (" + mask.whole + " > 50) " + assignment;
            loop = "if (" + mask.element + " > 50) " + loop;
        }
        return """
        %1$s = old; want = old
        %2$s
        do j = 0, %3$d; do i = 0, %4$d
          %5$s
        end do; end do
        if (any(%1$s /= want)) print *, &
          '%2$s'
        """.formatted(names.get(0), assignment, shape.length > 1 ? shape[1] - 1 : 0, shape[0] - 1, loop);
    }

    private static int extent(Random random) {
        return 1 + random.nextInt(4);
    }

    /** A section of the given shape. Sections with the same {@code near} often have the same steps, as shifts do. */
    private static Term section(Random random, long near, List<String> names, int[] shape) {
        Random style = random.nextInt(3) == 0 ? random : new Random(near);
        int fixed = shape.length > 1 ? -1 : style.nextInt(2);
        List<String> whole = new ArrayList<>();
        List<String> element = new ArrayList<>();
        for (int dimension = 0; dimension < 2; dimension++) {
            int counter = shape.length > 1 ? dimension : 0;
            Term subscript =
                    dimension == fixed ? index(random) : range(random, style, shape[counter], counter == 0 ? "i" : "j");
            whole.add(subscript.whole);
            element.add(subscript.element);
        }
        String name = names.get(random.nextInt(names.size()));
        String subscripts = "(" + String.join(",", whole) + ")";
        return new Term(
                name.equals("c%x") ? "c" + subscripts + "%x" : name + subscripts,
                "old(" + String.join(",", element) + ")");
    }

    private static Term index(Random random) {
        int index = 1 + random.nextInt(SIDE);
        return new Term(number(random, index), Integer.toString(index));
    }

    private static Term range(Random random, Random style, int extent, String counter) {
        int step = List.of(1, 1, 1, -1, 2, -2).get(style.nextInt(6));
        int span = Math.abs(step) * (extent - 1);
        int start = 1 + random.nextInt(SIDE - span) + (step < 0 ? span : 0);
        String triplet = number(random, start) + ":" + number(random, start + step * (extent - 1)) + ":" + step;
        return new Term(random.nextInt(8) == 0 ? "k(" + triplet + ")" : triplet, start + "+(" + step + ")*" + counter);
    }

    /** A number, now and then in a form that the compiler cannot evaluate. */
    private static String number(Random random, int value) {
        return random.nextInt(5) == 0 ? "k(2)+(" + (value - 2) + ")" : Integer.toString(value);
    }
}
