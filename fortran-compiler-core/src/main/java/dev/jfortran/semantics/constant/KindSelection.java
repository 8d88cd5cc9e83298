package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Constant;
import dev.jfortran.semantics.numeric.RealFormat;
import java.math.BigInteger;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The functions that choose a kind. */
final class KindSelection {
    private static final int[] INTEGER_KINDS = {1, 2, 4, 8, 16};

    private KindSelection() {}

    static @Nullable Value fold(ConstantCall call) {
        return switch (call.name()) {
            case "selected_int_kind" -> smallest(call, KindSelection::integerRange);
            case "selected_logical_kind" -> smallest(call, kind -> Byte.SIZE * kind);
            case "selected_real_kind" -> call.result(realKind(call));
            case "selected_char_kind" ->
                call.result(characterKind((Constant.CharacterValue) call.get(0).constant()));
            default -> null;
        };
    }

    /** The decimal exponent range of an integer kind. */
    static int integerRange(int kind) {
        return BigInteger.ONE.shiftLeft(Byte.SIZE * kind - 1).toString().length() - 1;
    }

    private static Value smallest(ConstantCall call, IntUnaryOperator capacity) {
        for (int kind : INTEGER_KINDS) {
            if (capacity.applyAsInt(kind) >= call.get(0).toLong()) {
                return call.result(kind);
            }
        }
        return call.result(-1);
    }

    /** A negative result says what cannot be had (F2018 16.9.170). */
    private static int realKind(ConstantCall call) {
        if (call.has(2) && call.get(2).toLong() != 2) {
            return -5;
        }
        long precision = call.has(0) ? call.get(0).toLong() : 0;
        long range = call.has(1) ? call.get(1).toLong() : 0;
        for (RealFormat format : RealFormat.values()) {
            if (format.precision() >= precision && format.range() >= range) {
                return format.kind();
            }
        }
        return (precision > RealFormat.QUADRUPLE.precision() ? -1 : 0)
                + (range > RealFormat.QUADRUPLE.range() ? -2 : 0);
    }

    private static int characterKind(Constant.CharacterValue name) {
        return switch (name.data().toLatin1().stripTrailing().toLowerCase(Locale.ROOT)) {
            case "ascii", "default" -> 1;
            case "iso_10646" -> 4;
            default -> -1;
        };
    }
}
