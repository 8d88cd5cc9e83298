package dev.jfortran.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.BinaryOperator;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares WHERE, FORALL and assignments from array functions, all of which read their own target, with explicit loops. */
class RandomArrayStatementsTest {
    private static final int CASES = 60;
    private static final int EXTENT = 3;
    private static final String PROGRAM = """
            program statements
              implicit none
              integer, target :: a(8,8)
              integer, pointer :: p(:,:)
              integer :: old(8,8), new(8,8), v(3), one, i, j
              p => a
              v = [3, 1, 2]
              one = 1 + command_argument_count()
              old = reshape([(mod(37*i, 101), i=1, 64)], [8, 8])
            %s
              print '(a)', 'done'
            end program
            """;
    private static final String CASE = """
            a = old
            new = old
            do j = 1, 3
              do i = 1, 3
                if (%s) %s = %s
              end do
            end do
            %s
            if (any(a /= new)) print '(a)', '%s'
            """;

    /** An expression of shape [3, 3], and its element at two subscripts, with @ for the name of the array. */
    private record Term(String whole, BinaryOperator<String> element) {
        String at(String array, String row, String column) {
            return element.apply(row, column).replace("@", array);
        }
    }

    private final Random random = new Random(0);

    @ParameterizedTest
    @CsvSource({"1, -O0", "2, -O0", "3, -O0", "4, -O3"})
    void statementsAgreeWithLoops(long seed, String level, @TempDir Path folder) throws IOException {
        random.setSeed(seed);
        StringBuilder cases = new StringBuilder();
        for (int i = 0; i < CASES; i++) {
            cases.append(statement());
        }
        Workspace workspace = new Workspace(folder);
        workspace.write("statements.f90", PROGRAM.formatted(cases));
        workspace.compile(level, "--verify-ir", "statements.f90");
        assertThat(workspace.run("a.out")).isEqualTo("done");
    }

    private String statement() {
        Term target = section();
        Term value = term(2);
        Term mask = random.nextBoolean() ? term(1) : null;
        String assignment =
                target.whole().replace("@", name()) + " = " + value.whole().replace("@", name());
        String element = target.at(name(), "i", "j") + " = " + value.at(name(), "i", "j");
        String active = mask == null ? "" : ", " + isEven(mask.at(name(), "i", "j"));
        String statement = switch (random.nextInt(4)) {
            case 0 -> "forall (i=1:3, j=1:3" + active + ") " + element;
            case 1 -> "forall (j=1:3); forall (i=3:1:-1" + active + ") " + element + "; end forall";
            default ->
                mask == null ? assignment : "where (" + isEven(mask.whole().replace("@", name())) + ") " + assignment;
        };
        return CASE.formatted(
                mask == null ? ".true." : isEven(mask.at("old", "i", "j")),
                target.at("new", "i", "j"),
                value.at("old", "i", "j"),
                statement,
                statement);
    }

    private String name() {
        return random.nextInt(5) == 0 ? "p" : "a";
    }

    private static String isEven(String number) {
        return "mod(" + number + ", 2) == 0";
    }

    private Term term(int depth) {
        if (depth == 0) {
            return section();
        }
        Term x = term(depth - 1);
        int dim = 1 + random.nextInt(2);
        String dimension = number(dim);
        String shift = number(random.nextInt(5) - 2);
        return switch (random.nextInt(8)) {
            case 0 ->
                new Term("transpose(" + x.whole() + ")", (i, j) -> x.element().apply(j, i));
            case 1 ->
                new Term(
                        "reshape(" + x.whole() + ", [3, 3], order=[2, " + number(1) + "])",
                        (i, j) -> x.element().apply(j, i));
            case 2 ->
                new Term(
                        "cshift(" + x.whole() + ", " + shift + ", " + dimension + ")",
                        (i, j) -> moved(x, dim, i, j, "modulo(" + (dim == 1 ? i : j) + " - 1 + " + shift + ", 3) + 1"));
            case 3 ->
                new Term(
                        "spread(sum(" + x.whole() + ", " + dimension + "), " + dimension + ", 3)",
                        (i, j) -> "(" + moved(x, dim, i, j, "1") + " + " + moved(x, dim, i, j, "2") + " + "
                                + moved(x, dim, i, j, "3") + ")");
            case 4 -> new Term("maxval(spread(" + x.whole() + ", 1, 2), 1)", x.element());
            case 5 -> x;
            default -> {
                Term y = term(depth - 1);
                yield new Term(
                        "(" + x.whole() + " - 2*" + y.whole() + ")",
                        (i, j) -> "(" + x.element().apply(i, j) + " - 2*"
                                + y.element().apply(i, j) + ")");
            }
        };
    }

    private static String moved(Term x, int dim, String row, String column, String subscript) {
        return dim == 1 ? x.element().apply(subscript, column) : x.element().apply(row, subscript);
    }

    private Term section() {
        Term rows = subscript();
        Term columns = subscript();
        return new Term(
                "@(" + rows.whole() + ", " + columns.whole() + ")",
                (i, j) -> "@(" + rows.element().apply(i, j) + ", "
                        + columns.element().apply(j, i) + ")");
    }

    /** A triplet or a vector, whose element depends on the first subscript alone. */
    private Term subscript() {
        int lowest = 1 + random.nextInt(3);
        int form = random.nextInt(8);
        if (form < 2) {
            return new Term("1:3", (i, unused) -> i);
        } else if (form == 2) {
            return new Term("v + " + lowest, (i, unused) -> "v(" + i + ") + " + lowest);
        }
        int step = form == 3 ? -1 : form == 4 ? 2 : 1;
        int first = step < 0 ? lowest + EXTENT - 1 : lowest;
        return new Term(
                number(first) + ":" + (first + (EXTENT - 1) * step) + ":" + number(step),
                (i, unused) -> first + " + (" + step + ")*(" + i + " - 1)");
    }

    /** A constant, or now and then the same number in a form that the compiler cannot know. */
    private String number(int value) {
        return random.nextInt(5) == 0 ? "(" + value + "*one)" : "(" + value + ")";
    }
}
