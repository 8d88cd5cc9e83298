package dev.jfortran.semantics.numeric;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** A floating-point number as its bit pattern, with the operations that IEEE 754 defines exactly. */
public final class Real {
    /** A power of two by which every number overflows, or underflows to zero. */
    private static final int SCALE_LIMIT = 1 << 16;

    private final RealFormat format;
    private final BigInteger bits;

    Real(RealFormat format, BigInteger bits) {
        this.format = format;
        this.bits = bits;
    }

    public RealFormat format() {
        return format;
    }

    public BigInteger bits() {
        return bits;
    }

    /** Whether the sign bit is set. */
    public boolean isNegative() {
        return bits.testBit(format.signBit());
    }

    public boolean isFinite() {
        return biasedExponent() != format.specialExponent();
    }

    public boolean isNan() {
        return !isFinite() && bits.getLowestSetBit() < format.digits() - 1;
    }

    public boolean isZero() {
        return bits.signum() == 0 || bits.getLowestSetBit() == format.signBit();
    }

    /** Whether the number is neither zero, an infinity nor a NaN. */
    public boolean isOrdinary() {
        return isFinite() && !isZero();
    }

    private int biasedExponent() {
        return bits.shiftRight(format.significandBits()).intValue() & format.specialExponent();
    }

    /** The magnitude of a finite number is {@code significand() * 2**lowExponent()}. */
    BigInteger significand() {
        int width = format.significandBits();
        BigInteger stored = bits.subtract(bits.shiftRight(width).shiftLeft(width));
        return biasedExponent() == 0 ? stored : stored.setBit(format.digits() - 1);
    }

    int lowExponent() {
        return Math.max(biasedExponent(), 1) - 1 + format.lowestBit();
    }

    /** The number as a multiple of a power of two that is no greater than its lowest bit. */
    private BigInteger multipleOf(int exponent) {
        BigInteger magnitude = significand().shiftLeft(lowExponent() - exponent);
        return isNegative() ? magnitude.negate() : magnitude;
    }

    /** EXPONENT of a finite number. */
    public int exponent() {
        return isZero() ? 0 : significand().bitLength() + lowExponent();
    }

    public Real withSign(boolean negative) {
        return negative == isNegative() ? this : negate();
    }

    public Real negate() {
        return new Real(format, bits.flipBit(format.signBit()));
    }

    public Real abs() {
        return withSign(false);
    }

    public Real convert(RealFormat target) {
        if (target == format) {
            return this;
        }
        if (!isFinite()) {
            return (isNan() ? target.nan() : target.infinity()).withSign(isNegative());
        }
        return target.round(isNegative(), significand(), lowExponent());
    }

    public double toDouble() {
        return format == RealFormat.SINGLE
                ? (double) Float.intBitsToFloat(bits.intValue())
                : Double.longBitsToDouble(convert(RealFormat.DOUBLE).bits.longValue());
    }

    /** The exact value of a finite number. */
    public BigDecimal toDecimal() {
        if (isZero()) {
            return BigDecimal.ZERO;
        }
        int exponent = Math.min(0, lowExponent() + significand().getLowestSetBit());
        return new BigDecimal(
                multipleOf(exponent).multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
    }

    /** A finite number, rounded to a whole one. */
    public BigInteger toInteger(RoundingMode mode) {
        return toDecimal().setScale(0, mode).toBigInteger();
    }

    /** A double that behaves as this number does when the other operand is a zero, an infinity or a NaN. */
    private double representative() {
        return isOrdinary() ? (isNegative() ? -1 : 1) : toDouble();
    }

    public Real add(Real other) {
        if (format.fitsDouble()) {
            return format.of(toDouble() + other.toDouble());
        }
        if (!isFinite() || !other.isFinite() || (isZero() && other.isZero())) {
            return format.of(representative() + other.representative());
        }
        int exponent = Math.min(lowExponent(), other.lowExponent());
        BigInteger sum = multipleOf(exponent).add(other.multipleOf(exponent));
        return format.round(sum.signum() < 0, sum.abs(), exponent);
    }

    public Real subtract(Real other) {
        return add(other.negate());
    }

    public Real multiply(Real other) {
        if (format.fitsDouble()) {
            return format.of(toDouble() * other.toDouble());
        }
        if (!isOrdinary() || !other.isOrdinary()) {
            return format.of(representative() * other.representative());
        }
        BigInteger product = significand().multiply(other.significand());
        return format.round(isNegative() != other.isNegative(), product, lowExponent() + other.lowExponent());
    }

    public Real divide(Real other) {
        if (format.fitsDouble()) {
            return format.of(toDouble() / other.toDouble());
        }
        if (!isOrdinary() || !other.isOrdinary()) {
            return format.of(representative() / other.representative());
        }
        boolean negative = isNegative() != other.isNegative();
        return format.quotient(negative, significand(), other.significand(), lowExponent() - other.lowExponent());
    }

    /** The remainder of a truncating division, which has the sign of this number. */
    public Real remainder(Real other) {
        if (!isFinite() || other.isNan() || other.isZero()) {
            return format.nan();
        }
        if (!other.isFinite()) {
            return this;
        }
        int exponent = Math.min(lowExponent(), other.lowExponent());
        return format.round(
                isNegative(),
                multipleOf(exponent).remainder(other.multipleOf(exponent)).abs(),
                exponent);
    }

    public Real sqrt() {
        if (format.fitsDouble()) {
            return format.of(Math.sqrt(toDouble()));
        }
        if (!isOrdinary() || isNegative()) {
            return format.of(Math.sqrt(representative()));
        }
        int shift = 2 * (format.digits() + 2) + (lowExponent() & 1);
        return format.roundTruncated(
                false, significand().shiftLeft(shift).sqrtAndRemainder(), (lowExponent() - shift) / 2);
    }

    /** The number times a power of two. */
    public Real scale(long exponent) {
        int bounded = (int) Math.max(-SCALE_LIMIT, Math.min(SCALE_LIMIT, exponent));
        return isOrdinary() ? format.round(isNegative(), significand(), lowExponent() + bounded) : this;
    }

    /** The neighbouring number, above or below. */
    public Real next(boolean upward) {
        if (isNan() || (!isFinite() && upward != isNegative())) {
            return this;
        }
        if (!isFinite()) {
            return format.huge().withSign(isNegative());
        }
        boolean awayFromZero = isZero() || upward != isNegative();
        if (awayFromZero) {
            return format.round(!upward, significand().add(BigInteger.ONE), lowExponent());
        }
        // Just below a power of two, normal numbers lie twice as close.
        boolean closer = significand().bitCount() == 1 && biasedExponent() > 1;
        int shift = closer ? 1 : 0;
        return format.round(
                isNegative(), significand().shiftLeft(shift).subtract(BigInteger.ONE), lowExponent() - shift);
    }

    /** Negative, zero or positive, for two numbers that are not NaNs. The two zeros are equal. */
    public int compare(Real other) {
        return orderKey().compareTo(other.orderKey());
    }

    private BigInteger orderKey() {
        return isNegative() ? abs().bits.negate() : bits;
    }
}
