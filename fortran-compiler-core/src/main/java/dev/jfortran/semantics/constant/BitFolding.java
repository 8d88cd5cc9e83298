package dev.jfortran.semantics.constant;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.semantics.query.Category;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** The bit manipulation functions, on scalars. */
final class BitFolding {
    private BitFolding() {}

    static @Nullable Value fold(ConstantCall call) {
        if (!call.has(0) || call.get(0).category() != Category.INTEGER) {
            return null;
        }
        BigInteger i = call.get(0).unsigned();
        int width = Byte.SIZE * call.get(0).kind();
        return switch (call.name()) {
            case "bge" -> call.result(i.compareTo(call.get(1).unsigned()) >= 0);
            case "bgt" -> call.result(i.compareTo(call.get(1).unsigned()) > 0);
            case "ble" -> call.result(i.compareTo(call.get(1).unsigned()) <= 0);
            case "blt" -> call.result(i.compareTo(call.get(1).unsigned()) < 0);
            case "btest" -> call.result(i.testBit(call.within(1, 0, width - 1)));
            case "leadz" -> call.result(width - i.bitLength());
            case "trailz" -> call.result(i.signum() == 0 ? width : i.getLowestSetBit());
            case "popcnt" -> call.result(i.bitCount());
            case "poppar" -> call.result(i.bitCount() % 2);
            default -> {
                BigInteger bits = bits(call, i, width);
                yield bits == null ? null : Value.of(call.type(), bits);
            }
        };
    }

    /** Bits beyond the width of the result do not matter. */
    private static @Nullable BigInteger bits(ConstantCall call, BigInteger i, int width) {
        int resultWidth = Byte.SIZE * DataTypes.kind(call.type());
        return switch (call.name()) {
            case "iand" -> i.and(call.get(1).unsigned());
            case "ior" -> i.or(call.get(1).unsigned());
            case "ieor" -> i.xor(call.get(1).unsigned());
            case "not" -> i.not();
            case "merge_bits" ->
                i.and(call.get(2).unsigned())
                        .or(call.get(1).unsigned().andNot(call.get(2).unsigned()));
            case "ibclr" -> i.clearBit(call.within(1, 0, width - 1));
            case "ibset" -> i.setBit(call.within(1, 0, width - 1));
            case "ibits" -> i.shiftRight(call.within(1, 0, width)).and(mask(call.within(2, 0, width)));
            case "ishft" -> i.shiftLeft(call.within(1, -width, width));
            case "shiftl" -> i.shiftLeft(call.within(1, 0, width));
            case "shiftr" -> i.shiftRight(call.within(1, 0, width));
            case "shifta" -> call.get(0).integer().shiftRight(call.within(1, 0, width));
            case "dshiftl" ->
                i.shiftLeft(width).or(call.get(1).unsigned()).shiftRight(width - call.within(2, 0, width));
            case "dshiftr" -> i.shiftLeft(width).or(call.get(1).unsigned()).shiftRight(call.within(2, 0, width));
            case "ishftc" -> rotate(call, i, call.has(2) ? call.within(2, 1, width) : width);
            case "maskl" -> mask(resultWidth - call.within(0, 0, resultWidth)).not();
            case "maskr" -> mask(call.within(0, 0, resultWidth));
            default -> null;
        };
    }

    private static BigInteger mask(int width) {
        return BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE);
    }

    private static BigInteger rotate(ConstantCall call, BigInteger i, int size) {
        int shift = Math.floorMod(call.within(1, -size, size), size);
        BigInteger field = i.and(mask(size));
        return i.xor(field)
                .or(field.shiftLeft(shift).or(field.shiftRight(size - shift)).and(mask(size)));
    }
}
