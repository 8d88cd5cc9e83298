package dev.jfortran.mlir;

import java.math.BigInteger;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A floating-point number as its bit pattern; {@code high} holds the bits above the first 64. */
public record FloatAttr(FloatType type, long high, long low) implements Attribute {
    private static final int WIDE_BIAS = 16383;

    public static FloatAttr ofBits(FloatType type, BigInteger bits) {
        return new FloatAttr(type, bits.shiftRight(64).longValue(), bits.longValue());
    }

    /** The value, rounded for {@code f32} and exact for the other types. */
    public static FloatAttr of(FloatType type, double value) {
        return switch (type) {
            case F32 -> new FloatAttr(type, 0, Float.floatToRawIntBits((float) value) & 0xFFFFFFFFL);
            case F64 -> new FloatAttr(type, 0, Double.doubleToRawLongBits(value));
            case F80, F128 -> widen(type, value);
        };
    }

    private static FloatAttr widen(FloatType type, double value) {
        long bits = Double.doubleToRawLongBits(value);
        long significand = bits << 12 >>> 1;
        int exponent = 0;
        if (!Double.isFinite(value)) {
            exponent = 2 * WIDE_BIAS + 1;
            significand |= Long.MIN_VALUE;
        } else if (Math.abs(value) >= Double.MIN_NORMAL) {
            exponent = Math.getExponent(value) + WIDE_BIAS;
            significand |= Long.MIN_VALUE;
        } else if (value != 0) {
            int shift = Long.numberOfLeadingZeros(significand);
            exponent = Double.MIN_EXPONENT - shift + WIDE_BIAS;
            significand <<= shift;
        }
        long head = (bits >>> 63 << 15) | exponent;
        return type == FloatType.F80
                ? new FloatAttr(type, head, significand)
                : new FloatAttr(type, (head << 48) | (significand << 1 >>> 16), significand << 49);
    }

    /** The number with the opposite sign. */
    public FloatAttr negate() {
        int sign = type.bits() - 1;
        return sign < 64
                ? new FloatAttr(type, high, low ^ (1L << sign))
                : new FloatAttr(type, high ^ (1L << (sign - 64)), low);
    }

    /** The value of an {@code f32} or {@code f64}. */
    public double doubleValue() {
        return type == FloatType.F32 ? Float.intBitsToFloat((int) low) : Double.longBitsToDouble(low);
    }

    /** All bits in hexadecimal, most significant first. */
    public String hex() {
        HexFormat format = HexFormat.of().withUpperCase();
        return format.toHexDigits(high).concat(format.toHexDigits(low)).substring(32 - type.bits() / 4);
    }

    @Override
    public void print(StringBuilder out) {
        if (type.bits() <= 64 && Double.isFinite(doubleValue())) {
            out.append(doubleValue());
        } else {
            out.append("0x").append(hex());
        }
        type.print(out.append(" : "));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FloatAttr that && type == that.type && low == that.low && high == that.high;
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(low ^ high) + type.ordinal();
    }
}
