package dev.jfortran.semantics.constant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** An expression of random named constants has the value that it has for variables that hold the same. */
class FoldedAgainstRunTimeTest {
    private static final String EQUAL = "all([got == want])";
    /** The C library's functions may be some units in the last place off. */
    private static final String CLOSE = "abs(got - want) <= 16 * epsilon(real(want)) * abs(want)";

    /** Expressions of the operands A and B, separated by semicolons, whose results have the operands' type. */
    private record Family(
            String type,
            List<Integer> kinds,
            Function<Random, String> operand,
            String comparison,
            String expressions) {}

    private static final List<Integer> INTEGER_KINDS = List.of(1, 2, 4, 8, 16);
    private static final List<Integer> REAL_KINDS = List.of(4, 8, 10, 16);

    private static final List<Family> FAMILIES = List.of(
            new Family(
                    "integer",
                    INTEGER_KINDS,
                    random -> (random.nextInt(2) * 2 - 1) * (1 + random.nextInt(11)) + "_k",
                    EQUAL,
                    """
                A + B; A - B; A * B; A / B; A**2; mod(A, B); modulo(A, B); dim(A, B); sign(A, B); max(A, B); abs(A);
                iand(A, B); ior(A, B); ieor(A, B); not(A); ishft(A, B / 2); ishftc(A, B / 2); ishftc(A, B / 3, 5);
                shifta(A, abs(B) / 2); shiftr(A, abs(B) / 2); shiftl(A, abs(B) / 2); ibits(A, abs(B) / 3, 3);
                dshiftl(A, B, 3); dshiftr(A, B, 3); merge_bits(A, B, 5_k); ibclr(A, 1); leadz(A) / 2; trailz(A);
                popcnt(A) / 2; merge(A, B, bge(A, B)); merge(A, B, btest(A, 2))"""),
            new Family("real", REAL_KINDS, random -> real(random, -50, 50), EQUAL, """
                A + B; A - B; A * B; A / B; sqrt(abs(A)); mod(A, B); modulo(A, B); dim(A, B); sign(A, B); min(A, B);
                aint(A); anint(A); nint(A); floor(A); ceiling(A); int(A, 8); real(A, 4); dble(A); fraction(A); exponent(A);
                spacing(A); rrspacing(A); nearest(A, B); scale(A, -3); set_exponent(A, 5); merge(A, B, A < B)"""),
            new Family("real", REAL_KINDS, random -> real(random, 0.1, 0.7), CLOSE, """
                A**B; A**7; A**(-3); exp(A); log(A); log10(A); sin(A); cos(A); tan(A); asin(A); acos(A); atan(A);
                atan2(A, -B); sinh(A); cosh(A); tanh(A); asinh(A); acosh(A + 2); atanh(A); hypot(A, B); erf(A); erfc(A);
                erfc_scaled(A); gamma(A); log_gamma(A); bessel_j0(A); bessel_y1(A); bessel_jn(3, A); sind(A); cospi(A / 2)"""),
            new Family(
                    "complex",
                    REAL_KINDS,
                    random -> "(" + real(random, -2, 2) + ", " + real(random, -2, 2) + ")",
                    CLOSE,
                    """
                A + B; A * B; A / B; A**3; A**B; conjg(A); abs(A); sqrt(A); exp(A); log(A); sin(A); cos(A); tan(A);
                sinh(A); cosh(A); tanh(A); asin(A); acos(A); atan(A); asinh(A); acosh(A); atanh(A)"""),
            new Family("character(6)", List.of(1), FoldedAgainstRunTimeTest::text, EQUAL, """
                adjustl(A); adjustr(A); trim(A) // B; repeat(A(2:3), 2); max(A, B); achar(len_trim(A) + 48);
                achar(index(A, B(1:2)) + 48); achar(scan(A, B(1:1), .true.) + 48); achar(verify(A, B(1:2)) + 48)"""),
            new Family("integer, dimension(3, 3)", List.of(4), FoldedAgainstRunTimeTest::matrix, EQUAL, """
                matmul(A, B); transpose(A); cshift(A, B(1, :), 2); eoshift(A, B(:, 1), 7); spread(sum(A, 1, B > 0), 2, 3);
                reshape(pack(A, B > 0), [3, 3], [8, 9], [2, 1]); unpack([A], B > 0, 9); spread(maxloc(A, 2, back=.true.), 1, 3);
                reshape(minloc(A, B > 0), [3, 3], findloc(A, 1)); spread(count(A > B, 2), 1, 3); maxval(A, B > 0);
                dot_product(A(:, 1), B(2, :)); product(A) + iparity(B); A(3:1:-1, [2, 2, 1])"""));

    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> agree() {
        return LongStream.rangeClosed(1, Long.getLong("seeds", 2))
                .boxed()
                .flatMap(seed -> FAMILIES.stream()
                        .map(family -> DynamicTest.dynamicTest(family.type() + ", seed " + seed, () -> {
                            Workspace workspace = new Workspace(folder);
                            workspace.write("folded.f90", program(family, new Random(seed)));
                            workspace.compile("-O0", "folded.f90");
                            assertThat(workspace.run("a.out")).isEmpty();
                        })));
    }

    private static String program(Family family, Random random) {
        StringBuilder text = new StringBuilder();
        for (int kind : family.kinds()) {
            String type = family.kinds().size() > 1 ? family.type() + "(k)" : family.type();
            for (String expression : family.expressions().split(";\\s*", -1)) {
                text.append("""
                    block
                      integer, parameter :: k = %1$d
                      %2$s, parameter :: p = %3$s, q = %4$s
                      %2$s, parameter :: want = %5$s
                      %2$s, volatile :: x, y, got
                      x = p; y = q
                      got = %6$s
                      if (.not. %7$s) print *, k, '%5$s', p, q, got, want
                    end block
                    """.formatted(
                                kind,
                                type,
                                family.operand().apply(random),
                                family.operand().apply(random),
                                expression.replace('A', 'p').replace('B', 'q'),
                                expression.replace('A', 'x').replace('B', 'y'),
                                family.comparison()));
            }
        }
        return text + "end\n";
    }

    private static String real(Random random, double from, double to) {
        return String.format(Locale.ROOT, "%.17f%d_k", random.nextDouble(from, to), random.nextInt(Integer.MAX_VALUE));
    }

    private static String text(Random random) {
        return random.ints(6, 0, 3).mapToObj(i -> " ab".substring(i, i + 1)).collect(Collectors.joining("", "'", "'"));
    }

    private static String matrix(Random random) {
        return IntStream.range(0, 9)
                .mapToObj(i -> Integer.toString(random.nextInt(-3, 4)))
                .collect(Collectors.joining(", ", "reshape([", "], [3, 3])"));
    }
}
