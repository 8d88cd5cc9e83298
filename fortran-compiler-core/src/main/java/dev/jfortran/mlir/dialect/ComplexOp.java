package dev.jfortran.mlir.dialect;

import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Verifier;
import java.util.Locale;

/** The {@code complex} dialect. Elementary functions of complex numbers are calls of libm. */
public enum ComplexOp implements OpKind {
    CREATE,
    RE,
    IM,
    NEG,
    CONJ,
    ADD,
    SUB,
    MUL,
    DIV;

    @Override
    public String opName() {
        return "complex." + name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Effects effects(Operation op) {
        return Effects.NONE;
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        verifier.requireCounts(op, this == RE || this == IM || this == NEG || this == CONJ ? 1 : 2, 1, 0);
        verifier.require(
                complexType(op) instanceof ComplexType type
                        && op.operandsHaveType(0, this == CREATE ? type.part() : type)
                        && op.result().type().equals(this == RE || this == IM ? type.part() : type),
                op,
                "does not apply to these types");
    }

    private Type complexType(Operation op) {
        return this == CREATE ? op.result().type() : op.operand(0).type();
    }

    @Override
    public void print(Operation op, Printer printer) {
        printer.text(opName()).text(" ").values(op.operands());
        printer.text(op.has(ArithOp.REASSOC) ? " fastmath<reassoc>" : "")
                .text(" : ")
                .type(complexType(op));
    }
}
