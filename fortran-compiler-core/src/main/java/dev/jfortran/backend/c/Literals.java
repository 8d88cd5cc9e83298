package dev.jfortran.backend.c;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.dialect.fortran.Storage;
import java.math.BigInteger;

/** Writes numbers and bytes as C constants with exactly their values. */
final class Literals {
    private static final int WIDE_EXPONENTS = 0x7FFF;
    private static final int WIDE_BIAS = 16383;

    private final CTypes types;
    private final Helpers helpers;

    Literals(CTypes types, Helpers helpers) {
        this.types = types;
        this.helpers = helpers;
    }

    /** An integer has the narrowest type that C gives it, which may be narrower than its type in the IR. */
    Expression of(Attribute constant) {
        return constant instanceof IntegerAttr integer ? integer(integer) : real((FloatAttr) constant);
    }

    private Expression integer(IntegerAttr value) {
        if (value.type() == IntegerType.I1) {
            return Expression.atom(Boolean.toString(value.low() != 0));
        } else if (!value.fitsLong()) {
            return Expression.atom("0x" + Long.toHexString(value.high()) + 'u')
                    .cast(types.unsigned(IntegerType.I128))
                    .infix("<<", Expression.atom("64"))
                    .infix("|", Expression.atom("0x" + Long.toHexString(value.low()) + 'u'))
                    .cast(types.name(IntegerType.I128))
                    .stable();
        }
        boolean isLeastInt = value.type() == IntegerType.I32 && value.low() == Integer.MIN_VALUE;
        return Expression.atom(
                value.low() == Long.MIN_VALUE ? "INT64_MIN" : isLeastInt ? "INT32_MIN" : Long.toString(value.low()));
    }

    private Expression real(FloatAttr value) {
        FloatType type = value.type();
        if (type.bits() > 64) {
            return wide(value);
        } else if (!Double.isFinite(value.doubleValue())) {
            return fromBytes(value);
        }
        return Expression.atom(
                type == FloatType.F32 ? (float) value.doubleValue() + "f" : Double.toString(value.doubleValue()));
    }

    private Expression wide(FloatAttr value) {
        boolean isQuad = value.type() == FloatType.F128;
        int fractionBits = isQuad ? 112 : 64;
        BigInteger bits = new BigInteger(value.hex(), 16);
        int exponent = bits.shiftRight(fractionBits).intValue() & WIDE_EXPONENTS;
        if (exponent == WIDE_EXPONENTS) {
            return fromBytes(value);
        }
        BigInteger significand = bits.mod(BigInteger.ONE.shiftLeft(fractionBits));
        significand = isQuad && exponent > 0 ? significand.setBit(fractionBits) : significand;
        int zeros = Math.max(0, significand.getLowestSetBit());
        int scale = significand.signum() == 0 ? 0 : Math.max(1, exponent) - WIDE_BIAS - (isQuad ? 112 : 63) + zeros;
        return Expression.atom((bits.testBit(value.type().bits() - 1) ? "-0x" : "0x")
                + significand.shiftRight(zeros).toString(16)
                + 'p'
                + scale
                + (isQuad ? 'Q' : 'L'));
    }

    /** C has no constant for an infinity or a NaN outside the library's headers. */
    private Expression fromBytes(FloatAttr value) {
        StringBuilder bytes = new StringBuilder();
        for (int i = 0; i < Storage.size(value.type()); i++) {
            bytes.append((char) (((i < Long.BYTES ? value.low() : value.high()) >>> (i % Long.BYTES * 8)) & 0xFF));
        }
        return Expression.call(helpers.load(value.type()), Expression.atom(string(bytes)))
                .stable();
    }

    /** A string literal of bytes, each held as one character. */
    static String string(CharSequence bytes) {
        StringBuilder out = new StringBuilder(bytes.length() + 2).append('"');
        for (int i = 0; i < bytes.length(); i++) {
            char letter = bytes.charAt(i);
            boolean mayBeTrigraph = letter == '?' && i > 0 && bytes.charAt(i - 1) == '?';
            if (letter == '"' || letter == '\\' || mayBeTrigraph) {
                out.append('\\').append(letter);
            } else if (letter >= ' ' && letter <= '~') {
                out.append(letter);
            } else {
                String octal = Integer.toOctalString(letter);
                boolean digitFollows = i + 1 < bytes.length() && Character.isDigit(bytes.charAt(i + 1));
                out.append('\\')
                        .append("0".repeat(digitFollows ? 3 - octal.length() : 0))
                        .append(octal);
            }
        }
        return out.append('"').toString();
    }
}
