package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import java.util.Locale;

/** The checks and effects that the operations of this dialect share. */
final class Rules {
    private Rules() {}

    static String opName(Enum<?> kind) {
        return "fortran." + kind.name().toLowerCase(Locale.ROOT);
    }

    /** The type of an operand or result, which must be of this class. */
    static <T extends Type> T typeOf(Value value, Class<T> expected, Operation op, Verifier verifier) {
        if (!expected.isInstance(value.type())) {
            throw verifier.failure(
                    op,
                    "needs a " + expected.getSimpleName() + ", not "
                            + value.type().text());
        }
        return expected.cast(value.type());
    }

    static void keepsVolatility(Operation op, Verifier verifier) {
        verifier.require(
                op.operand(0).type().isVolatile() == op.result().type().isVolatile(),
                op,
                "must not drop or invent volatility");
    }

    /** Requires that all operands from an index on are {@code i64}. */
    static void indices(Operation op, int start, Verifier verifier) {
        verifier.require(op.operandsHaveType(start, IntegerType.I64), op, "needs i64 indices and sizes");
    }

    /** The effects of an access through a variable. */
    static Effects access(Effects plain, Value variable) {
        return variable.type().isVolatile() ? plain.and(Effects.VOLATILE) : plain;
    }
}
