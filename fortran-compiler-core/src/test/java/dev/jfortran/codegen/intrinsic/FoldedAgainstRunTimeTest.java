package dev.jfortran.codegen.intrinsic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The functions with exact results give the same for random constants as for variables with those values. */
class FoldedAgainstRunTimeTest {
    private static final int ROUNDS = 12;
    private static final Pattern VARIABLE = Pattern.compile("\\b[a-z]\\b");

    /** I and J are any integers, N is 0 to the width, P is a position, and M is 1 to the width less P. */
    private static final String OF_INTEGERS = """
            abs(i); sign(i,j); mod(i,m); modulo(i,-m); modulo(i,j); dim(i/2,j/2); max(i,j); min(i,j); iand(i,j); \
            ior(i,j); ieor(i,j); not(i); ibset(i,p); ibclr(i,p); shiftl(i,n); shiftr(i,n); shifta(i,n); ishft(i,n); \
            ishft(i,-n); ishftc(i,n); ishftc(i,-n); ishftc(i,-mod(n,m),m); ibits(i,p,m); dshiftl(i,j,n); \
            dshiftr(i,j,n); merge_bits(i,j,not(i/3)); maskl(n,kind(i)); maskr(n,kind(i)); leadz(i); trailz(i); \
            popcnt(i); poppar(i); merge(1,0,btest(i,p)); merge(1,0,bge(i,j)); merge(1,0,blt(i,n)); \
            merge(1,0,out_of_range(i,0_1)); selected_int_kind(n); selected_real_kind(p/2,50*n)""";

    private static final String OF_REALS = """
            abs(x); sign(x,y); mod(x,y); modulo(x,y); dim(x,y); max(x,y); min(x,y); aint(x); anint(x); nint(x,8); \
            floor(x,8); ceiling(x,8); exponent(x); fraction(x); spacing(x); rrspacing(x); scale(x,n); \
            set_exponent(x,n); nearest(x,y); sqrt(abs(x)); merge(1,0,out_of_range(x,0_2,n>0))""";

    private static final String OF_STRINGS = """
            len_trim(s); index(s,t); index(s,t,.true.); index(s,trim(t)); scan(s,t); scan(s,t,.true.); verify(s,t); \
            verify(s,t,.true.); ichar(s(1:1)); adjustl(s); adjustr(s); repeat(t,n); max(s,t); min(s,t)""";

    private final Random random = new Random(1977);
    private final StringBuilder statements = new StringBuilder();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8, 16})
    void integerFunctionsAgree(int kind) throws IOException {
        int width = Byte.SIZE * kind;
        for (int round = 0; round < ROUNDS; round++) {
            int position = random.nextInt(width);
            compare(
                    OF_INTEGERS,
                    Map.of(
                            "i", integer(kind),
                            "j", integer(kind),
                            "n", "" + (round < 2 ? round * width : random.nextInt(width)),
                            "p", "" + position,
                            "m", "" + (1 + random.nextInt(width - position))));
        }
        run("integer(" + kind + ") :: i, j\ninteger :: n, p, m");
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 10, 16})
    void realFunctionsAgree(int kind) throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            String half = random.nextInt(-99, 99) + ".5_" + kind;
            compare(
                    OF_REALS,
                    Map.of(
                            "x",
                            round % 3 == 0 ? half : real(kind),
                            "y",
                            real(kind),
                            "n",
                            "" + random.nextInt(-40, 40)));
        }
        run("real(" + kind + ") :: x, y\ninteger :: n");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void characterFunctionsAgree(int kind) throws IOException {
        for (int round = 0; round < 2 * ROUNDS; round++) {
            compare(OF_STRINGS, Map.of("s", text(kind, 7), "t", text(kind, 2), "n", "" + random.nextInt(4)));
        }
        run("character(kind=" + kind + ") :: s*7, t*2\ninteger :: n");
    }

    private String integer(int kind) {
        BigInteger magnitude = new BigInteger(1 + random.nextInt(Byte.SIZE * kind - 1), random).max(BigInteger.ONE);
        return (random.nextBoolean() ? "-" : "") + magnitude + "_" + kind;
    }

    private String real(int kind) {
        return random.nextDouble(-9, 9) + "e" + random.nextInt(0, 8) + "_" + kind;
    }

    private String text(int kind, int length) {
        StringBuilder text = new StringBuilder(kind + "_'");
        for (int i = 0; i < length; i++) {
            text.append("ab  ".charAt(random.nextInt(4)));
        }
        return text + "'";
    }

    private void compare(String references, Map<String, String> values) {
        statements.append("block\n");
        for (String name : values.keySet().stream().sorted().toList()) {
            statements.append("typeof(%1$s), parameter :: %1$s_value = %2$s\n".formatted(name, values.get(name)));
        }
        values.keySet().stream().sorted().forEach(name -> statements.append("%1$s = %1$s_value\n".formatted(name)));
        for (String reference : List.of(references.split("; "))) {
            String folded = VARIABLE.matcher(reference).replaceAll("$0_value");
            statements.append("if (%1$s /= %2$s) print *, '%1$s', %1$s, %2$s\n".formatted(reference, folded));
        }
        statements.append("end block\n");
    }

    private void run(String declarations) throws IOException {
        Workspace workspace = new Workspace(folder);
        workspace.write("a.f90", "implicit none\n" + declarations + "\n" + statements + "print '(a)', 'done'\nend\n");
        workspace.compile("a.f90");
        assertThat(workspace.run("a.out")).isEqualTo("done");
    }
}
