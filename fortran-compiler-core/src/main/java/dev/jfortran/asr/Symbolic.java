package dev.jfortran.asr;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the intrinsic module SYMBOLIC appears in ASR: a {@link DataType.SymbolicType}, and intrinsic calls. */
public final class Symbolic {
    /** The definition that gives the type its name. Code that needs SymEngine refers to it. */
    public static final SymbolRef TYPE_NAME =
            SymbolRef.intrinsicModule("symbolic").child("symbolic_expr");

    private static final String PREFIX = "symbolic_";

    /** An operation on symbolic expressions. An operand that is an integer or a real is converted first. */
    public enum Operator {
        CONVERT,
        SYMBOL,
        PI,
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        POWER,
        NEGATE,
        EQUAL,
        NOT_EQUAL,
        SIN,
        COS,
        EXP,
        LOG,
        SQRT,
        ABS,
        EXPAND,
        DIFF,
        SUBS,
        REAL,
        TO_STRING;

        /** The name of its intrinsic call. */
        public String intrinsic() {
            return PREFIX + name().toLowerCase(Locale.ROOT);
        }
    }

    private Symbolic() {}

    /** The operation that an intrinsic call of this name is, if it is one. */
    public static @Nullable Operator operator(String intrinsic) {
        return intrinsic.startsWith(PREFIX)
                ? Operator.valueOf(intrinsic.substring(PREFIX.length()).toUpperCase(Locale.ROOT))
                : null;
    }

    /** Whether a type, or that of its elements, is the symbolic one. */
    public static boolean is(DataType type) {
        return DataTypes.element(type) instanceof DataType.SymbolicType;
    }
}
