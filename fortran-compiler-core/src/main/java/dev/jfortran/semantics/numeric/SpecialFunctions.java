package dev.jfortran.semantics.numeric;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The error, gamma and Bessel functions, by their series. A result is null where that would take too long. */
final class SpecialFunctions {
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final BigDecimal EULER_GAMMA =
            new BigDecimal("0.577215664901532860606512090082402431042159335939923598805767234884867726777664670936947");

    /** From here on, the asymptotic series of ERFC gives over 80 digits. */
    private static final BigDecimal ERFC_ASYMPTOTIC = BigDecimal.valueOf(14);
    /** From here on, that many terms of Stirling's series give over 60 digits. */
    private static final BigDecimal STIRLING_START = BigDecimal.valueOf(100);

    private static final int STIRLING_TERMS = 20;
    /** An asymptotic series diverges in the end, so it is summed to this accuracy and no further. */
    private static final MathContext ASYMPTOTIC_ACCURACY = new MathContext(60);
    /** The highest order of a Bessel function. */
    private static final int BESSEL_LIMIT = 1000;
    /** When the argument exceeds twice the order by this much, Hankel's series gives over 80 digits. */
    private static final int BESSEL_ASYMPTOTIC = 200;

    private SpecialFunctions() {}

    static @Nullable BigDecimal evaluate(String name, BigDecimal x, MathContext context) {
        return switch (name) {
            case "erf" -> BigDecimal.ONE.subtract(erfc(x, context), context);
            case "erfc" -> erfc(x, context);
            case "erfc_scaled" ->
                x.compareTo(ERFC_ASYMPTOTIC) >= 0
                        ? asymptoticScaledErfc(x, context)
                        : erfc(x, context).multiply(RealFunctions.exp(x.pow(2), context), context);
            case "gamma" -> gamma(x, context);
            case "log_gamma" -> logGamma(x, context);
            case "bessel_j0" -> bessel(true, 0, x, context);
            case "bessel_j1" -> bessel(true, 1, x, context);
            case "bessel_y0" -> bessel(false, 0, x, context);
            case "bessel_y1" -> bessel(false, 1, x, context);
            default -> null;
        };
    }

    private static MathContext wider(MathContext context, int digits) {
        return new MathContext(context.getPrecision() + digits);
    }

    private static boolean isNegligible(BigDecimal term, BigDecimal sum, MathContext context) {
        return term.abs().movePointRight(context.getPrecision()).compareTo(sum.abs()) <= 0;
    }

    private static BigDecimal rootOfPi(MathContext context) {
        return RealFunctions.sqrt(BigDecimalMath.pi(context), context);
    }

    private static BigDecimal erfc(BigDecimal x, MathContext context) {
        if (x.signum() < 0) {
            return TWO.subtract(erfc(x.negate(), context), context);
        }
        BigDecimal square = x.pow(2);
        if (x.compareTo(ERFC_ASYMPTOTIC) >= 0) {
            return asymptoticScaledErfc(x, context).multiply(RealFunctions.exp(square.negate(), context), context);
        }
        MathContext wide = wider(context, square.intValue() / 2);
        BigDecimal term = x;
        BigDecimal sum = x;
        for (int n = 1; !isNegligible(term, sum, wide); n++) {
            term = term.multiply(square).multiply(TWO).divide(BigDecimal.valueOf(2L * n + 1), wide);
            sum = sum.add(term, wide);
        }
        BigDecimal erf = sum.multiply(TWO)
                .multiply(RealFunctions.exp(square.negate(), wide))
                .divide(rootOfPi(wide), wide);
        return BigDecimal.ONE.subtract(erf, context);
    }

    private static BigDecimal asymptoticScaledErfc(BigDecimal x, MathContext context) {
        BigDecimal ratio = x.pow(2).multiply(TWO).negate();
        BigDecimal term = BigDecimal.ONE;
        BigDecimal sum = term;
        for (int n = 1; !isNegligible(term, sum, ASYMPTOTIC_ACCURACY); n++) {
            term = term.multiply(BigDecimal.valueOf(2L * n - 1)).divide(ratio, context);
            sum = sum.add(term, context);
        }
        return sum.divide(x.multiply(rootOfPi(context)), context);
    }

    private static BigDecimal gamma(BigDecimal x, MathContext context) {
        BigDecimal magnitude = RealFunctions.exp(logGamma(x, context), context);
        boolean negative = x.signum() < 0
                && x.setScale(0, RoundingMode.FLOOR).toBigInteger().testBit(0);
        return negative ? magnitude.negate() : magnitude;
    }

    private static BigDecimal logGamma(BigDecimal x, MathContext context) {
        if (x.compareTo(BigDecimal.ONE) == 0 || x.compareTo(TWO) == 0) {
            return BigDecimal.ZERO;
        }
        BigDecimal pi = BigDecimalMath.pi(context);
        if (x.signum() < 0) {
            BigDecimal sine = RealFunctions.sinOfDegrees(x.multiply(BigDecimal.valueOf(180)), context);
            return BigDecimalMath.log(pi.divide(sine.abs(), context), context)
                    .subtract(logGamma(BigDecimal.ONE.subtract(x), context), context);
        }
        BigDecimal shifted = x;
        BigDecimal skipped = BigDecimal.ONE;
        while (shifted.compareTo(STIRLING_START) < 0) {
            skipped = skipped.multiply(shifted, context);
            shifted = shifted.add(BigDecimal.ONE, context);
        }
        BigDecimal sum = shifted.subtract(HALF)
                .multiply(BigDecimalMath.log(shifted, context))
                .subtract(shifted)
                .add(BigDecimalMath.log(pi.multiply(TWO), context).multiply(HALF), context);
        for (int n = 2; n <= 2 * STIRLING_TERMS; n += 2) {
            BigDecimal divisor = shifted.pow(n - 1, context).multiply(BigDecimal.valueOf((long) n * (n - 1)));
            sum = sum.add(BigDecimalMath.bernoulli(n, context).divide(divisor, context), context);
        }
        return sum.subtract(BigDecimalMath.log(skipped, context), context);
    }

    /** The ascending series: Abramowitz and Stegun, 9.1.10 and 9.1.11. */
    static @Nullable BigDecimal bessel(boolean firstKind, long order, BigDecimal x, MathContext context) {
        if (order > BESSEL_LIMIT) {
            return null;
        }
        if (x.abs().compareTo(BigDecimal.valueOf(BESSEL_ASYMPTOTIC + 2 * order)) > 0) {
            BigDecimal value = asymptoticBessel(firstKind, order, x.abs(), wider(context, (int) order / 2));
            return x.signum() < 0 && order % 2 == 1 ? value.negate() : value;
        }
        int n = (int) order;
        MathContext wide = wider(context, x.abs().intValue() / 2);
        BigDecimal half = x.multiply(HALF);
        BigDecimal ratio = half.pow(2, wide).negate();
        BigDecimal term = half.pow(n, wide).divide(BigDecimalMath.factorial(n), wide);
        BigDecimal harmonics = BigDecimal.ZERO;
        for (int k = 1; k <= n; k++) {
            harmonics = harmonics.add(reciprocal(k, wide), wide);
        }
        BigDecimal first = term;
        BigDecimal weighted = term.multiply(harmonics, wide);
        for (int k = 1; !isNegligible(term, first, wide); k++) {
            term = term.multiply(ratio).divide(BigDecimal.valueOf((long) k * (n + k)), wide);
            harmonics = harmonics.add(reciprocal(k, wide)).add(reciprocal(n + k, wide), wide);
            first = first.add(term, wide);
            weighted = weighted.add(term.multiply(harmonics), wide);
        }
        if (firstKind) {
            return first;
        }
        BigDecimal sum = BigDecimalMath.log(half, wide)
                .add(EULER_GAMMA)
                .multiply(first)
                .multiply(TWO)
                .subtract(weighted, wide);
        for (int k = 0; k < n; k++) {
            BigDecimal factor = BigDecimalMath.factorial(n - k - 1).divide(BigDecimalMath.factorial(k), wide);
            sum = sum.subtract(factor.multiply(half.pow(2 * k - n, wide)), wide);
        }
        return sum.divide(BigDecimalMath.pi(context), context);
    }

    /** Hankel's series: Abramowitz and Stegun, 9.2.5 to 9.2.10. */
    private static BigDecimal asymptoticBessel(boolean firstKind, long order, BigDecimal x, MathContext context) {
        MathContext wide = wider(context, RealFunctions.magnitude(x));
        BigDecimal quarterTurns =
                BigDecimal.valueOf(firstKind ? order : order + 1).add(HALF);
        BigDecimal phase =
                x.subtract(quarterTurns.multiply(BigDecimalMath.pi(wide)).multiply(HALF), wide);
        BigDecimal cos = BigDecimalMath.cos(phase, wide);
        BigDecimal sin = BigDecimalMath.sin(phase, wide);
        List<BigDecimal> cycle = List.of(cos, sin.negate(), cos.negate(), sin);
        BigDecimal term = BigDecimal.ONE;
        BigDecimal sum = cos;
        for (long k = 1; !isNegligible(term, BigDecimal.ONE, ASYMPTOTIC_ACCURACY); k++) {
            BigDecimal factor = BigDecimal.valueOf(4 * order * order - (2 * k - 1) * (2 * k - 1));
            term = term.multiply(factor).divide(x.multiply(BigDecimal.valueOf(8 * k)), context);
            sum = sum.add(term.multiply(cycle.get((int) (k % cycle.size()))), context);
        }
        return sum.multiply(
                RealFunctions.sqrt(TWO.divide(BigDecimalMath.pi(context).multiply(x), context), context), context);
    }

    private static BigDecimal reciprocal(int n, MathContext context) {
        return BigDecimal.ONE.divide(BigDecimal.valueOf(n), context);
    }
}
