package dev.jfortran.mlir.dialect;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Region;
import dev.jfortran.mlir.Trait;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import java.util.List;
import java.util.Locale;

/** The {@code func} dialect. */
public enum FuncOp implements OpKind {
    /** A function with a signature and a linkage; a declaration if its region is empty. */
    FUNC,
    /** A call of the function {@code callee}, which has the same type. */
    CALL,
    RETURN;

    public static final String CALLEE = "callee";
    public static final String LINKAGE = "linkage";

    @Override
    public String opName() {
        return "func." + name().toLowerCase(Locale.ROOT);
    }

    @Override
    public boolean has(Trait trait) {
        return (this == FUNC && trait == Trait.ISOLATED) || (this == RETURN && trait == Trait.TERMINATOR);
    }

    @Override
    public Effects effects(Operation op) {
        return this == CALL ? Signature.of(op).effects() : Effects.NONE;
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        switch (this) {
            case FUNC -> {
                verifier.requireCounts(op, 0, 0, 1);
                verifier.require(op.parentOp() == null, op, "must be at the top of a module");
                verifier.requireAttribute(op, IrModule.SYMBOL_NAME, Attribute.Text.class);
                verifier.requireAttribute(op, LINKAGE, Linkage.class);
                List<Type> inputs = verifier.requireAttribute(op, Signature.NAME, Signature.class)
                        .type()
                        .inputs();
                verifier.require(
                        op.region(0).isEmpty()
                                || inputs.equals(
                                        Value.typesOf(op.region(0).entry().arguments())),
                        op,
                        "has entry arguments that do not match the signature");
            }
            case CALL -> {
                Operation callee = verifier.requireSymbol(op, CALLEE);
                verifier.require(callee.kind() == FUNC, op, "must name a function");
                verifier.requireAttribute(op, Signature.NAME, Signature.class).verifyCall(op, op.operands(), verifier);
                Signature.of(callee).verifyCall(op, op.operands(), verifier);
            }
            case RETURN -> {
                Operation function = op.parentOp();
                if (function == null || function.kind() != FUNC) {
                    throw verifier.failure(op, "must be directly in a function");
                }
                verifier.require(
                        Value.typesOf(op.operands())
                                .equals(Signature.of(function).type().results()),
                        op,
                        "does not match the signature");
            }
        }
    }

    @Override
    public void print(Operation op, Printer printer) {
        printer.text(opName());
        switch (this) {
            case FUNC -> printFunction(op, printer);
            case CALL ->
                printer.text(" ")
                        .attribute(op.attribute(CALLEE, Attribute.class))
                        .text("(")
                        .values(op.operands())
                        .text(")")
                        .signature(op.operands(), op.results());
            case RETURN -> printer.typedValues(op.operands());
        }
    }

    private static void printFunction(Operation op, Printer printer) {
        Signature signature = Signature.of(op);
        Region body = op.region(0);
        printer.text(body.isEmpty() ? " private " : " ")
                .attribute(new Attribute.Symbol(op.text(IrModule.SYMBOL_NAME)))
                .text("(");
        if (body.isEmpty()) {
            printer.list(signature.type().inputs(), printer::type);
        } else {
            printer.list(
                    body.entry().arguments(), v -> printer.value(v).text(": ").type(v.type()));
        }
        printer.text(")");
        if (!signature.type().results().isEmpty()) {
            printer.text(" -> (")
                    .list(signature.type().results(), printer::type)
                    .text(")");
        }
        Linkage linkage = op.attribute(LINKAGE, Linkage.class);
        Attributes shown = linkage == Linkage.EXTERNAL ? Attributes.NONE : Attributes.of(LINKAGE, linkage);
        shown = signature.describe().isEmpty() ? shown : shown.with(Signature.NAME, signature);
        for (int i = 0; i < op.attributes().size(); i++) {
            // A name with a dialect's prefix is that dialect's addition.
            if (op.attributes().name(i).contains(".")) {
                shown = shown.with(op.attributes().name(i), op.attributes().value(i));
            }
        }
        if (shown.size() > 0) {
            printer.text(" attributes ").attribute(shown);
        }
        if (!body.isEmpty()) {
            printer.text(" ").region(body, false);
        }
    }
}
