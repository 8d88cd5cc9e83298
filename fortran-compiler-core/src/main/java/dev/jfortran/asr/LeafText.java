package dev.jfortran.asr;

import java.math.BigInteger;
import java.util.Locale;

/** Spellings that all dumps of ASR share. */
public final class LeafText {
    private LeafText() {}

    /** The name of a node's constructor, such as {@code do_loop}. */
    public static String constructor(Node node) {
        return node.getClass()
                .getSimpleName()
                .replaceAll("(?<=.)(?=[A-Z])", "_")
                .toLowerCase(Locale.ROOT);
    }

    /** The name of a constant of an enumeration, such as {@code in_out}. */
    public static String constant(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** A real in decimal if Java has a type of its kind, and otherwise its bits in hexadecimal. */
    public static String real(BigInteger bits, int kind) {
        return switch (kind) {
            case Float.BYTES -> Float.toString(Float.intBitsToFloat(bits.intValue()));
            case Double.BYTES -> Double.toString(Double.longBitsToDouble(bits.longValue()));
            default -> "0x" + bits.toString(16);
        };
    }
}
