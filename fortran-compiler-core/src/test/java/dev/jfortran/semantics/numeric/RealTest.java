package dev.jfortran.semantics.numeric;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/**
 * The arithmetic that is done in software agrees with the hardware's. A quadruple has over twice the digits of a
 * double, so rounding its result again gives the correctly rounded double.
 */
class RealTest {
    private static Real quadruple(long bits) {
        return RealFormat.QUADRUPLE.of(Double.longBitsToDouble(bits));
    }

    private static void assertSame(Real actual, double expected) {
        assertThat(Double.doubleToLongBits(actual.toDouble())).isEqualTo(Double.doubleToLongBits(expected));
    }

    @Property(seed = "1")
    void operationsRoundAsTheHardwareDoes(@ForAll long first, @ForAll long second) {
        double a = Double.longBitsToDouble(first);
        double b = Double.longBitsToDouble(second);
        assertSame(quadruple(first).add(quadruple(second)), a + b);
        assertSame(quadruple(first).multiply(quadruple(second)), a * b);
        assertSame(quadruple(first).divide(quadruple(second)), a / b);
        assertSame(quadruple(first).remainder(quadruple(second)), a % b);
        assertSame(quadruple(first).sqrt(), Math.sqrt(a));
    }

    @Property(seed = "2")
    void neighboursAndNarrowingAgreeWithTheHardware(@ForAll long bits) {
        double x = Double.longBitsToDouble(bits);
        assertSame(RealFormat.DOUBLE.of(x).next(true), Math.nextUp(x));
        assertSame(RealFormat.DOUBLE.of(x).next(false), Math.nextDown(x));
        assertSame(quadruple(bits).convert(RealFormat.SINGLE), (float) x);
    }

    @Property(seed = "3")
    void decimalsRoundAsTheyDoInJava(@ForAll long digits, @ForAll short exponent) {
        Assume.that(digits != 0);
        BigDecimal value = BigDecimal.valueOf(digits, exponent % 350);
        assertSame(RealFormat.DOUBLE.of(value), Double.parseDouble(value.toString()));
    }

    @Test
    void theExtendedFormatStoresItsLeadingBit() {
        assertThat(RealFormat.EXTENDED.parse("1.5").bits()).isEqualTo(new BigInteger("3fffc000000000000000", 16));
    }

    @Test
    void anyExponentMayBeWritten() {
        assertThat(RealFormat.QUADRUPLE.parse("1e99999999999999999999").isFinite())
                .isFalse();
        assertThat(RealFormat.QUADRUPLE.parse("1e-99999999999999999999").isZero())
                .isTrue();
    }
}
