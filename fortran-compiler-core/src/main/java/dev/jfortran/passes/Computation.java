package dev.jfortran.passes;

import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import org.jspecify.annotations.Nullable;

/** An operation as a key: equal if it computes the same number or address from the same operands. */
final class Computation {
    private final Operation op;

    private Computation(Operation op) {
        this.op = op;
    }

    /** Null for an operation that is not worth sharing, or has effects. */
    static @Nullable Computation of(Operation op) {
        OpKind kind = op.kind();
        boolean shared = kind instanceof ArithOp
                ? kind != ArithOp.CONSTANT
                : kind == MemoryOp.OFFSET
                        || kind == MemoryOp.FIELD
                        || kind == MemoryOp.CAST
                        || kind == MemoryOp.ADDRESS_OF;
        return shared ? new Computation(op) : null;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Computation that) || op.kind() != that.op.kind()) {
            return false;
        }
        for (int i = 0; i < op.operandCount(); i++) {
            if (op.operand(i) != that.op.operand(i)) {
                return false;
            }
        }
        return op.result().type().equals(that.op.result().type())
                && op.attributes().equals(that.op.attributes());
    }

    @Override
    public int hashCode() {
        int hash = 31 * op.kind().hashCode() + op.attributes().hashCode();
        for (int i = 0; i < op.operandCount(); i++) {
            hash = 31 * hash + op.operand(i).number();
        }
        return hash;
    }
}
