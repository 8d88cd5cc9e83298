package dev.jfortran.semantics.numeric;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mathematical functions of real arguments. They are computed in decimal with guard digits, and rounded once. A
 * result is a NaN outside the function's domain, and null for an argument too extreme to be worth the time.
 */
public final class RealFunctions {
    private static final int GUARD_DIGITS = 22;
    /** The most decimal places by which the magnitude of an argument may differ from 1, where that costs digits. */
    static final int MAGNITUDE_LIMIT = 330;
    /** The exponential of this overflows every format. */
    static final BigDecimal EXPONENT_LIMIT = BigDecimal.valueOf(12_000);
    /** The most bits in a power that is computed exactly. */
    private static final int EXACT_POWER_BITS = 1 << 16;

    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final BigDecimal RIGHT_ANGLE = BigDecimal.valueOf(90);
    private static final BigDecimal HALF_TURN = BigDecimal.valueOf(180);

    private RealFunctions() {}

    static MathContext context(RealFormat format, int extraDigits) {
        return new MathContext(format.precision() + GUARD_DIGITS + extraDigits);
    }

    /** How many decimal places the leading digit is from the units. */
    static int magnitude(BigDecimal x) {
        return x.signum() == 0 ? 0 : Math.abs(x.precision() - x.scale());
    }

    /** The function of one argument that has this generic name. */
    public static @Nullable Real apply(String name, Real x) {
        if (name.equals("sqrt")) {
            return x.sqrt();
        }
        if (!x.isFinite()) {
            return x.isNan() ? x : null;
        }
        RealFormat format = x.format();
        BigDecimal value = x.toDecimal();
        if (!isInDomain(name, value)) {
            return format.nan();
        }
        int extraDigits = name.startsWith("log") || name.equals("exp") ? 0 : magnitude(value);
        if (extraDigits > MAGNITUDE_LIMIT) {
            return null;
        }
        BigDecimal result = evaluate(name, value, context(format, extraDigits));
        if (result != null && magnitude(result) > GUARD_DIGITS / 2) {
            // An argument can be as close to a zero or a pole of the function as its own precision allows.
            result = evaluate(name, value, context(format, extraDigits + format.precision()));
        }
        if (result == null) {
            return null;
        }
        return result.signum() == 0 ? zeroAt(name, x) : format.of(result);
    }

    /** The zero that a function has at {@code x}, signed as at run time. */
    private static Real zeroAt(String name, Real x) {
        Real zero = x.format().of(BigDecimal.ZERO);
        return switch (name) {
            case "sind", "sinpi" -> zero.withSign(x.isNegative());
            case "tand", "tanpi" -> {
                BigDecimal halfTurns =
                        name.equals("tand") ? x.toDecimal().divideToIntegralValue(HALF_TURN) : x.toDecimal();
                yield zero.withSign(x.isNegative() != halfTurns.toBigInteger().testBit(0));
            }
            default -> x.isZero() ? x : zero;
        };
    }

    private static boolean isInDomain(String name, BigDecimal x) {
        return switch (name) {
            case "log", "log10", "bessel_y0", "bessel_y1" -> x.signum() > 0;
            case "asin", "acos", "asind", "acosd", "asinpi", "acospi" -> x.abs().compareTo(BigDecimal.ONE) <= 0;
            case "atanh" -> x.abs().compareTo(BigDecimal.ONE) < 0;
            case "acosh" -> x.compareTo(BigDecimal.ONE) >= 0;
            case "gamma", "log_gamma" ->
                x.signum() > 0 || x.stripTrailingZeros().scale() > 0;
            default -> true;
        };
    }

    private static @Nullable BigDecimal evaluate(String name, BigDecimal x, MathContext context) {
        return switch (name) {
            case "exp" -> exp(x, context);
            case "log" -> BigDecimalMath.log(x, context);
            case "log10" -> BigDecimalMath.log10(x, context);
            case "sin" -> BigDecimalMath.sin(x, context);
            case "cos" -> BigDecimalMath.cos(x, context);
            case "tan" -> BigDecimalMath.tan(x, context);
            case "asin" -> atan2(x, cathetus(x, context), context);
            case "acos" -> atan2(cathetus(x, context), x, context);
            case "atan" -> atan2(x, BigDecimal.ONE, context);
            case "sinh" ->
                exp(x, context).subtract(exp(x.negate(), context), context).divide(TWO, context);
            case "cosh" ->
                exp(x, context).add(exp(x.negate(), context), context).divide(TWO, context);
            case "tanh" -> tanh(x, context);
            case "asinh" -> asinh(x, context);
            case "acosh" -> BigDecimalMath.acosh(x, context);
            case "atanh" -> BigDecimalMath.atanh(x, context);
            case "sind" -> sinOfDegrees(x, context);
            case "cosd" -> sinOfDegrees(RIGHT_ANGLE.subtract(x), context);
            case "tand" -> tanOfDegrees(x, context);
            case "sinpi", "cospi", "tanpi" -> evaluate(name.replace("pi", "d"), x.multiply(HALF_TURN), context);
            case "asind", "acosd", "atand", "asinpi", "acospi", "atanpi" -> {
                BigDecimal radians = evaluate(name.substring(0, "asin".length()), x, context);
                yield radians == null ? null : inUnitOf(name, radians, context);
            }
            default -> SpecialFunctions.evaluate(name, x, context);
        };
    }

    /** An angle in the unit that the suffix of a function's name stands for. */
    private static BigDecimal inUnitOf(String name, BigDecimal radians, MathContext context) {
        if (name.equals("atan2")) {
            return radians;
        }
        BigDecimal halfTurns = radians.divide(BigDecimalMath.pi(context), context);
        return name.endsWith("d") ? halfTurns.multiply(HALF_TURN) : halfTurns;
    }

    static BigDecimal exp(BigDecimal x, MathContext context) {
        return BigDecimalMath.exp(x.min(EXPONENT_LIMIT).max(EXPONENT_LIMIT.negate()), context);
    }

    static BigDecimal sqrt(BigDecimal x, MathContext context) {
        return x.round(context).sqrt(context);
    }

    private static BigDecimal cathetus(BigDecimal x, MathContext context) {
        return sqrt(BigDecimal.ONE.subtract(x.pow(2)), context);
    }

    private static BigDecimal tanh(BigDecimal x, MathContext context) {
        BigDecimal growth = exp(x.multiply(TWO), context);
        return growth.subtract(BigDecimal.ONE, context).divide(growth.add(BigDecimal.ONE, context), context);
    }

    static BigDecimal asinh(BigDecimal x, MathContext context) {
        BigDecimal result = BigDecimalMath.log(x.abs().add(sqrt(x.pow(2).add(BigDecimal.ONE), context)), context);
        return x.signum() < 0 ? result.negate() : result;
    }

    /** The angle of a point other than the origin. */
    static BigDecimal atan2(BigDecimal y, BigDecimal x, MathContext context) {
        BigDecimal pi = BigDecimalMath.pi(context);
        int steepness = y.abs().compareTo(x.abs());
        BigDecimal angle;
        if (steepness == 0) {
            angle = pi.divide(BigDecimal.valueOf(4), context);
        } else if (steepness < 0) {
            angle = BigDecimalMath.atan(y.divide(x, context).abs(), context);
        } else {
            angle = pi.divide(TWO, context)
                    .subtract(BigDecimalMath.atan(x.divide(y, context).abs(), context), context);
        }
        angle = x.signum() < 0 ? pi.subtract(angle, context) : angle;
        return y.signum() < 0 ? angle.negate() : angle;
    }

    /** The argument is reduced exactly, so that a multiple of 180 gives zero. */
    static BigDecimal sinOfDegrees(BigDecimal degrees, MathContext context) {
        BigDecimal halfTurns = degrees.divide(HALF_TURN, 0, RoundingMode.HALF_EVEN);
        BigDecimal reduced = degrees.subtract(halfTurns.multiply(HALF_TURN));
        BigDecimal sine =
                BigDecimalMath.sin(reduced.multiply(BigDecimalMath.pi(context)).divide(HALF_TURN, context), context);
        return halfTurns.toBigInteger().testBit(0) ? sine.negate() : sine;
    }

    private static @Nullable BigDecimal tanOfDegrees(BigDecimal degrees, MathContext context) {
        BigDecimal cosine = sinOfDegrees(RIGHT_ANGLE.subtract(degrees), context);
        return cosine.signum() == 0 ? null : sinOfDegrees(degrees, context).divide(cosine, context);
    }

    /** ATAN2, ATAN2D or ATAN2PI. */
    public static @Nullable Real atan2(String name, Real y, Real x) {
        if (!y.isFinite() || !x.isFinite() || (y.isZero() && x.isZero())) {
            return null;
        }
        MathContext context = context(y.format(), 0);
        BigDecimal angle = inUnitOf(name, atan2(y.toDecimal(), x.toDecimal(), context), context);
        return y.format().of(angle).withSign(y.isNegative());
    }

    /** The square root of the sum of the squares. */
    public static @Nullable Real norm(RealFormat format, List<Real> values) {
        MathContext context = context(format, 0);
        BigDecimal sum = BigDecimal.ZERO;
        for (Real value : values) {
            if (!value.isFinite()) {
                return null;
            }
            sum = sum.add(value.toDecimal().pow(2), context);
        }
        return format.of(sqrt(sum, context));
    }

    /** BESSEL_JN or BESSEL_YN. */
    public static @Nullable Real bessel(boolean firstKind, long order, Real x) {
        if (order < 0
                || !x.isFinite()
                || magnitude(x.toDecimal()) > MAGNITUDE_LIMIT
                || (!firstKind && (x.isZero() || x.isNegative()))) {
            return null;
        }
        BigDecimal result = SpecialFunctions.bessel(firstKind, order, x.toDecimal(), context(x.format(), 0));
        return result == null ? null : x.format().of(result);
    }

    public static Real power(Real base, BigInteger exponent) {
        RealFormat format = base.format();
        boolean negative = base.isNegative() && exponent.testBit(0);
        if (!base.isOrdinary()) {
            return format.of(Math.pow(base.abs().toDouble(), exponent.signum())).withSign(negative);
        }
        int zeros = base.significand().getLowestSetBit();
        BigInteger odd = base.significand().shiftRight(zeros);
        if (exponent.abs().compareTo(BigInteger.valueOf(EXACT_POWER_BITS / odd.bitLength())) > 0) {
            return positivePower(base.abs(), new BigDecimal(exponent)).withSign(negative);
        }
        int count = exponent.intValue();
        int scale = (base.lowExponent() + zeros) * count;
        return count >= 0
                ? format.round(negative, odd.pow(count), scale)
                : format.quotient(negative, BigInteger.ONE, odd.pow(-count), scale);
    }

    public static @Nullable Real power(Real base, Real exponent) {
        if (!base.isFinite() || !exponent.isFinite()) {
            return null;
        }
        BigDecimal value = exponent.toDecimal();
        if (value.scale() <= 0) {
            return power(base, value.toBigInteger());
        }
        if (base.isZero()) {
            return exponent.isNegative() ? base.format().infinity() : base.abs();
        }
        return base.isNegative() ? base.format().nan() : positivePower(base, value);
    }

    private static Real positivePower(Real base, BigDecimal exponent) {
        MathContext context = context(base.format(), 5);
        return base.format()
                .of(exp(BigDecimalMath.log(base.toDecimal(), context).multiply(exponent, context), context));
    }
}
