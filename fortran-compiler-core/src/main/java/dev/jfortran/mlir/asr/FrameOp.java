package dev.jfortran.mlir.asr;

import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Trait;
import dev.jfortran.mlir.Verifier;

/** The two operations of the dialect that stand for no constructor. */
public enum FrameOp implements OpKind {
    /** Ends a region with the values of its members. */
    YIELD("asr.yield"),
    /** Carries the attributes of a scope, alone in its metadata region. */
    METADATA("asr.metadata");

    private final String opName;

    FrameOp(String opName) {
        this.opName = opName;
    }

    @Override
    public String opName() {
        return opName;
    }

    @Override
    public boolean has(Trait trait) {
        return this == YIELD && trait == Trait.TERMINATOR;
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        verifier.requireCounts(op, this == YIELD ? -1 : 0, 0, 0);
    }
}
