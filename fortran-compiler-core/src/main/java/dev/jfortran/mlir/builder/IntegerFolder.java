package dev.jfortran.mlir.builder;

import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ArithOp;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Simplifies integer operations of up to 64 bits as they are built. */
final class IntegerFolder {
    private IntegerFolder() {}

    /** The constant that a value stands for, if it is an integer of up to 64 bits. */
    static @Nullable IntegerAttr constant(Value value) {
        return ArithOp.constantOf(value) instanceof IntegerAttr integer && integer.type() != IntegerType.I128
                ? integer
                : null;
    }

    /** A value that needs no new operation but a constant, or null. */
    static @Nullable Value fold(OpBuilder builder, ArithOp kind, Value a, Value b) {
        IntegerAttr left = constant(a);
        IntegerAttr right = constant(b);
        if (left != null && right != null) {
            OptionalLong result =
                    evaluate(kind, left.low(), right.low(), left.type().bits());
            return result.isPresent() ? builder.constant(a.type(), result.getAsLong()) : null;
        }
        if (right != null) {
            return identity(kind, a, b, right.low());
        }
        if (left != null && isCommutative(kind)) {
            return identity(kind, b, a, left.low());
        }
        if (kind != ArithOp.SUBI) {
            return null;
        }
        Operation sum = a.definer(ArithOp.ADDI);
        if (sum != null && (sum.operand(0) == b || sum.operand(1) == b)) {
            return sum.operand(sum.operand(0) == b ? 1 : 0);
        }
        return a == b ? builder.zero(a.type()) : null;
    }

    /** A value and a constant that is added to it. */
    record Step(Value from, long by) {}

    /** An operation as a step, if it adds or subtracts a constant of up to 32 bits. */
    static @Nullable Step step(OpKind kind, Value a, Value b) {
        if (kind != ArithOp.ADDI && kind != ArithOp.SUBI) {
            return null;
        }
        boolean swapped = kind == ArithOp.ADDI && constant(b) == null;
        IntegerAttr amount = constant(swapped ? a : b);
        return amount == null || amount.low() != (int) amount.low()
                ? null
                : new Step(swapped ? b : a, kind == ArithOp.ADDI ? amount.low() : -amount.low());
    }

    static boolean isCommutative(ArithOp kind) {
        return switch (kind) {
            case ADDI, MULI, ANDI, ORI, XORI, MINSI, MAXSI -> true;
            default -> false;
        };
    }

    private static @Nullable Value identity(ArithOp kind, Value variable, Value constant, long value) {
        return switch (kind) {
            case ADDI, SUBI, XORI, SHLI, SHRSI, SHRUI -> value == 0 ? variable : null;
            case DIVSI -> value == 1 ? variable : null;
            case MULI -> value == 1 ? variable : value == 0 ? constant : null;
            case ANDI -> value == -1 ? variable : value == 0 ? constant : null;
            case ORI -> value == 0 ? variable : value == -1 ? constant : null;
            default -> null;
        };
    }

    private static OptionalLong evaluate(ArithOp kind, long a, long b, int bits) {
        long mask = -1L >>> (64 - bits);
        boolean defined = switch (kind) {
            case DIVSI, REMSI -> b != 0;
            case SHLI, SHRSI, SHRUI -> b >= 0 && b < bits;
            default -> true;
        };
        if (!defined) {
            return OptionalLong.empty();
        }
        return OptionalLong.of(
                switch (kind) {
                    case ADDI -> a + b;
                    case SUBI -> a - b;
                    case MULI -> a * b;
                    case DIVSI -> a / b;
                    case REMSI -> a % b;
                    case ANDI -> a & b;
                    case ORI -> a | b;
                    case XORI -> a ^ b;
                    case SHLI -> a << b;
                    case SHRSI -> a >> b;
                    case SHRUI -> (a & mask) >>> b;
                    case MINSI -> Math.min(a, b);
                    case MAXSI -> Math.max(a, b);
                    default -> throw new IllegalArgumentException(kind.opName());
                });
    }
}
