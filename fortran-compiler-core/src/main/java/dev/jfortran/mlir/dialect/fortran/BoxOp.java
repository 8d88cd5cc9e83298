package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;

/** The operations of the {@code fortran} dialect on descriptors. */
public enum BoxOp implements OpKind {
    /** (box): the address of the data. */
    BOX_ADDR,
    /** (box, reference). */
    BOX_SET_ADDR,
    /** (box[, dimension]): a {@link BoxField}. */
    BOX_GET,
    /** (box, value[, dimension]). */
    BOX_SET;

    public static final String FIELD = "field";

    @Override
    public String opName() {
        return Rules.opName(this);
    }

    @Override
    public Effects effects(Operation op) {
        return Rules.access(reads() ? Effects.READ : Effects.WRITE, op.operand(0));
    }

    private boolean reads() {
        return this == BOX_ADDR || this == BOX_GET;
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        BoxField field =
                this == BOX_GET || this == BOX_SET ? verifier.requireAttribute(op, FIELD, BoxField.class) : null;
        int operands = reads() ? 1 : 2;
        verifier.requireCounts(
                op, field != null && field.isPerDimension() ? operands + 1 : operands, reads() ? 1 : 0, 0);
        BoxType box = Rules.typeOf(op.operand(0), BoxType.class, op, verifier);
        Value value = reads() ? op.result() : op.operand(1);
        Rules.indices(op, operands, verifier);
        if (this == BOX_ADDR) {
            Rules.keepsVolatility(op, verifier);
        }
        verifier.require(
                value.type().equals(field == null ? box.elementRef() : field.type()),
                op,
                "must access the type that the field has");
    }
}
