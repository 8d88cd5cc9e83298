package dev.jfortran.mlir;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An integer of up to 128 bits, held sign-extended. True is the {@code i1} value -1. */
public record IntegerAttr(IntegerType type, long high, long low) implements Attribute {
    /** The value, wrapped to the width of the type. */
    public static IntegerAttr of(IntegerType type, long value) {
        int unused = Math.max(0, 64 - type.bits());
        long low = value << unused >> unused;
        return new IntegerAttr(type, low >> 63, low);
    }

    public static IntegerAttr of(IntegerType type, BigInteger value) {
        return type == IntegerType.I128
                ? new IntegerAttr(type, value.shiftRight(64).longValue(), value.longValue())
                : of(type, value.longValue());
    }

    public static IntegerAttr of(long value) {
        return of(IntegerType.I64, value);
    }

    public static IntegerAttr of(boolean value) {
        return of(IntegerType.I1, value ? 1 : 0);
    }

    public boolean fitsLong() {
        return high == low >> 63;
    }

    /** Appends the value with no type. */
    public void printValue(StringBuilder out) {
        if (type == IntegerType.I1) {
            out.append(low != 0);
        } else if (fitsLong()) {
            out.append(low);
        } else {
            out.append(BigInteger.valueOf(high).shiftLeft(64).add(new BigInteger(Long.toUnsignedString(low))));
        }
    }

    @Override
    public void print(StringBuilder out) {
        printValue(out);
        if (type != IntegerType.I1) {
            type.print(out.append(" : "));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IntegerAttr that && type == that.type && low == that.low && high == that.high;
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(low ^ (high << 1)) + type.ordinal();
    }
}
