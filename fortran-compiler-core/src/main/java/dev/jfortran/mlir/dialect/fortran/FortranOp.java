package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Trait;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import dev.jfortran.mlir.dialect.FuncOp;
import dev.jfortran.mlir.dialect.Signature;
import java.util.List;

/** The operations of the {@code fortran} dialect that fill gaps in the upstream dialects. */
public enum FortranOp implements OpKind {
    /** Any value of its type. */
    UNDEF,
    /** (value): the same value. No arithmetic is reassociated or fused across it, as for parentheses. */
    FENCE,
    /**
     * A call by the signature that it holds, whatever the callee declares: of the symbol {@code
     * callee} if there is one, and otherwise of its first operand.
     */
    CALL,
    /** Ends a block whose end is never reached. */
    UNREACHABLE;

    /** Whether an operation is a call of either dialect. */
    public static boolean isCall(Operation op) {
        return op.kind() == FuncOp.CALL || op.kind() == CALL;
    }

    /** The arguments of a direct or indirect call of either dialect. */
    public static List<Value> arguments(Operation call) {
        return call.operandsFrom(call.has(FuncOp.CALLEE) ? 0 : 1);
    }

    @Override
    public String opName() {
        return Rules.opName(this);
    }

    @Override
    public boolean has(Trait trait) {
        return this == UNREACHABLE && trait == Trait.TERMINATOR;
    }

    @Override
    public Effects effects(Operation op) {
        return this == CALL ? Signature.of(op).effects() : Effects.NONE;
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        switch (this) {
            case UNDEF -> {
                verifier.requireCounts(op, 0, 1, 0);
                verifier.require(op.result().type().isFirstClass(), op, "cannot give a value of this type");
            }
            case FENCE -> {
                verifier.requireCounts(op, 1, 1, 0);
                Type type = op.result().type();
                verifier.require(
                        type instanceof FloatType && op.operandsHaveType(0, type), op, "does not apply to these types");
            }
            case CALL -> {
                if (op.has(FuncOp.CALLEE)) {
                    verifier.requireSymbol(op, FuncOp.CALLEE);
                } else {
                    verifier.require(
                            op.operandCount() > 0 && op.operand(0).type() == ProcedureType.ADDRESS,
                            op,
                            "needs a procedure to call");
                }
                verifier.requireAttribute(op, Signature.NAME, Signature.class).verifyCall(op, arguments(op), verifier);
            }
            case UNREACHABLE -> verifier.requireCounts(op, 0, 0, 0);
        }
    }
}
