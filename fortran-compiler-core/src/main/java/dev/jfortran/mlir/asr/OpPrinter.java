package dev.jfortran.mlir.asr;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Printer;

/** Prints an operation in MLIR's generic form, with the names of its regions as comments. */
final class OpPrinter {
    private OpPrinter() {}

    static void print(OpSchema schema, Operation op, Printer printer) {
        printer.text("\"" + schema.opName() + "\"(").values(op.operands()).text(")");
        for (int i = 0; i < op.regionCount(); i++) {
            printer.text(i == 0 ? " (" : ", ");
            if (op.region(i).isEmpty()) {
                printer.text("{}");
            } else {
                printer.region(op.region(i), schema.regions().get(i));
            }
        }
        printer.text(op.regionCount() > 0 ? ")" : "");
        Attributes shown = shownAttributes(op);
        if (shown.size() > 0) {
            printer.text(" ").attribute(shown);
        }
        printer.signature(op.operands(), op.results());
    }

    /** All but the range, which the location shows, with constants read by the type beside them. */
    private static Attributes shownAttributes(Operation op) {
        int kind = kind(op);
        Attributes shown = Attributes.NONE;
        for (int i = 0; i < op.attributes().size(); i++) {
            Attribute attribute = op.attributes().value(i);
            if (attribute instanceof AsrAttribute plain) {
                attribute = out -> new ValuePrinter(out, kind).print(plain.value());
            }
            if (!op.attributes().name(i).equals(Fields.RANGE)) {
                shown = shown.with(op.attributes().name(i), attribute);
            }
        }
        return shown;
    }

    private static int kind(Operation op) {
        NodeOp view = Views.of(op);
        if (view instanceof SymbolOp.Variable variable) {
            return DataTypes.kind(variable.type());
        }
        return view instanceof ExprOp expression ? DataTypes.kind(expression.type()) : 0;
    }
}
