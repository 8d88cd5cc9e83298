package dev.jfortran.semantics.numeric;

import java.math.BigDecimal;
import java.math.BigInteger;

/** The binary floating-point formats that the real kinds stand for. */
public enum RealFormat {
    SINGLE(4, 24, 8, 6, 37),
    DOUBLE(8, 53, 11, 15, 307),
    EXTENDED(10, 64, 15, 18, 4931),
    QUADRUPLE(16, 113, 15, 33, 4931);

    /** A power of ten past which every format overflows, or underflows to zero. */
    private static final int DECIMAL_EXPONENT_LIMIT = 5000;

    private final int kind;
    private final int digits;
    private final int exponentBits;
    private final int precision;
    private final int range;

    RealFormat(int kind, int digits, int exponentBits, int precision, int range) {
        this.kind = kind;
        this.digits = digits;
        this.exponentBits = exponentBits;
        this.precision = precision;
        this.range = range;
    }

    public static RealFormat ofKind(int kind) {
        return switch (kind) {
            case 4 -> SINGLE;
            case 8 -> DOUBLE;
            case 10 -> EXTENDED;
            case 16 -> QUADRUPLE;
            default -> throw new IllegalArgumentException("no real has kind " + kind);
        };
    }

    public int kind() {
        return kind;
    }

    /** The number of significant bits. */
    public int digits() {
        return digits;
    }

    /** The decimal precision. */
    public int precision() {
        return precision;
    }

    /** The decimal exponent range. */
    public int range() {
        return range;
    }

    /** MAXEXPONENT, of Fortran's model, whose fractions lie in [0.5, 1). */
    public int maxExponent() {
        return 1 << (exponentBits - 1);
    }

    public int minExponent() {
        return 3 - maxExponent();
    }

    /** Whether a Java {@code double} holds every value exactly. */
    boolean fitsDouble() {
        return digits <= DOUBLE.digits;
    }

    /** The width of the stored significand. Only the x87 format stores its leading bit. */
    int significandBits() {
        return this == EXTENDED ? digits : digits - 1;
    }

    int signBit() {
        return significandBits() + exponentBits;
    }

    /** The exponent field of infinities and NaNs. */
    int specialExponent() {
        return (1 << exponentBits) - 1;
    }

    /** The power of two of the smallest subnormal number. */
    int lowestBit() {
        return minExponent() - digits;
    }

    public Real fromBits(BigInteger bits) {
        return new Real(this, bits);
    }

    public Real zero() {
        return fromBits(BigInteger.ZERO);
    }

    public Real infinity() {
        return pack(false, specialExponent(), BigInteger.ONE.shiftLeft(digits - 1));
    }

    public Real nan() {
        return pack(false, specialExponent(), BigInteger.valueOf(3).shiftLeft(digits - 2));
    }

    public Real huge() {
        return pack(
                false, specialExponent() - 1, BigInteger.ONE.shiftLeft(digits).subtract(BigInteger.ONE));
    }

    public Real tiny() {
        return powerOfTwo(minExponent() - 1);
    }

    public Real powerOfTwo(int exponent) {
        return round(false, BigInteger.ONE, exponent);
    }

    public Real of(BigInteger value) {
        return round(value.signum() < 0, value.abs(), 0);
    }

    public Real of(double value) {
        if (Double.isNaN(value)) {
            return nan();
        }
        if (this == SINGLE) {
            return fromBits(BigInteger.valueOf(Integer.toUnsignedLong(Float.floatToRawIntBits((float) value))));
        }
        long bits = Double.doubleToRawLongBits(value);
        BigInteger magnitude = BigInteger.valueOf(bits & Long.MAX_VALUE);
        return DOUBLE.fromBits(bits < 0 ? magnitude.setBit(DOUBLE.signBit()) : magnitude)
                .convert(this);
    }

    public Real of(BigDecimal value) {
        boolean negative = value.signum() < 0;
        long magnitude = (long) value.precision() - value.scale();
        if (value.signum() == 0 || magnitude < -DECIMAL_EXPONENT_LIMIT) {
            return zero().withSign(negative);
        }
        if (magnitude > DECIMAL_EXPONENT_LIMIT) {
            return infinity().withSign(negative);
        }
        BigInteger unscaled = value.unscaledValue().abs();
        BigInteger power = BigInteger.TEN.pow(Math.abs(value.scale()));
        return value.scale() <= 0
                ? round(negative, unscaled.multiply(power), 0)
                : quotient(negative, unscaled, power, 0);
    }

    /** The value of an unsigned literal whose exponent letter, if it has one, is {@code e}. */
    public Real parse(String text) {
        if (fitsDouble()) {
            return of(this == SINGLE ? (double) Float.parseFloat(text) : Double.parseDouble(text));
        }
        int letter = text.indexOf('e');
        if (letter < 0) {
            return of(new BigDecimal(text));
        }
        BigInteger limit = BigInteger.valueOf(Integer.MAX_VALUE / 2);
        int exponent = new BigInteger(text.substring(letter + 1))
                .min(limit)
                .max(limit.negate())
                .intValue();
        return of(new BigDecimal(text.substring(0, letter)).scaleByPowerOfTen(exponent));
    }

    /** The number nearest to {@code numerator / denominator * 2**exponent}. */
    Real quotient(boolean negative, BigInteger numerator, BigInteger denominator, int exponent) {
        int shift = Math.max(0, digits + 2 + denominator.bitLength() - numerator.bitLength());
        BigInteger[] division = numerator.shiftLeft(shift).divideAndRemainder(denominator);
        return roundTruncated(negative, division, exponent - shift);
    }

    /** Rounds a truncated result of more bits than the format has, given with its remainder. */
    Real roundTruncated(boolean negative, BigInteger[] resultAndRemainder, int exponent) {
        BigInteger extended = resultAndRemainder[0].shiftLeft(1);
        return round(negative, resultAndRemainder[1].signum() == 0 ? extended : extended.setBit(0), exponent - 1);
    }

    /** The number nearest to {@code magnitude * 2**exponent}, with ties to even. */
    Real round(boolean negative, BigInteger magnitude, int exponent) {
        int excess = Math.max(magnitude.bitLength() - digits, lowestBit() - exponent);
        BigInteger significand = magnitude.shiftRight(excess);
        if (excess > 0
                && magnitude.testBit(excess - 1)
                && (significand.testBit(0) || magnitude.getLowestSetBit() < excess - 1)) {
            significand = significand.add(BigInteger.ONE);
        }
        if (significand.bitLength() > digits) {
            significand = significand.shiftRight(1);
            excess++;
        }
        int biased = significand.bitLength() < digits ? 0 : exponent + excess - lowestBit() + 1;
        return biased >= specialExponent() ? infinity().withSign(negative) : pack(negative, biased, significand);
    }

    private Real pack(boolean negative, int biasedExponent, BigInteger significand) {
        BigInteger stored = significand.clearBit(significandBits());
        BigInteger bits =
                BigInteger.valueOf(biasedExponent).shiftLeft(significandBits()).or(stored);
        return fromBits(negative ? bits.setBit(signBit()) : bits);
    }
}
