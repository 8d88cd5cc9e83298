package dev.jfortran.mlir.dialect;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Successor;
import dev.jfortran.mlir.Trait;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The {@code cf} dialect: branches between the blocks of a region. */
public enum CfOp implements OpKind {
    BR,
    COND_BR,
    /** Its first successor is the default, and the others go with the integers in {@code cases}. */
    SWITCH;

    public static final String CASES = "cases";

    /** The case values of a switch. */
    public static List<? extends Attribute> cases(Operation op) {
        return op.attribute(CASES, Attribute.Array.class).elements();
    }

    @Override
    public String opName() {
        return "cf." + name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean has(Trait trait) {
        return trait == Trait.TERMINATOR;
    }

    @Override
    public Effects effects(Operation op) {
        return Effects.NONE;
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        verifier.requireCounts(op, this == BR ? 0 : 1, 0, 0);
        int successors = 1;
        if (this == COND_BR) {
            verifier.require(op.operand(0).type() == IntegerType.I1, op, "needs an i1 condition");
            successors++;
        } else if (this == SWITCH) {
            Set<Attribute> seen = new HashSet<>();
            for (Attribute value :
                    verifier.requireAttribute(op, CASES, Attribute.Array.class).elements()) {
                verifier.require(
                        value instanceof IntegerAttr integer
                                && integer.type() == op.operand(0).type()
                                && seen.add(value),
                        op,
                        "needs distinct cases of the type of its operand");
                successors++;
            }
        }
        verifier.require(op.successors().size() == successors, op, "has the wrong number of successors");
        for (Successor successor : op.successors()) {
            for (Value argument : successor.arguments()) {
                verifier.require(argument.type().isFirstClass(), op, "cannot pass a value of this type");
            }
        }
    }

    @Override
    public void print(Operation op, Printer printer) {
        printer.text(opName()).text(" ");
        if (this != SWITCH) {
            printer.values(op.operands()).text(this == BR ? "" : ", ").list(op.successors(), printer::successor);
            return;
        }
        printer.value(op.operand(0))
                .text(" : ")
                .type(op.operand(0).type())
                .text(", [default: ")
                .successor(op.successors().get(0));
        List<? extends Attribute> cases = cases(op);
        for (int i = 0; i < cases.size(); i++) {
            printer.text(", " + ((IntegerAttr) cases.get(i)).low() + ": ")
                    .successor(op.successors().get(i + 1));
        }
        printer.text("]");
    }
}
