package dev.jfortran.codegen.io;

import dev.jfortran.asr.ArithmeticOperator;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.mlir.asr.ExprOp;
import java.util.List;

/** Recognizes an implied DO, such as {@code (a(i, j), i = 1, n)}, whose items are evenly spaced in memory. */
final class RegularItem {
    /** How an integer or an address varies with the DO variable. */
    private enum Variation {
        NONE,
        LINEAR,
        UNKNOWN;

        Variation plus(Variation other) {
            return compareTo(other) >= 0 ? this : other;
        }
    }

    private final ModuleContext module;
    private final ExprOp.ImpliedDo loop;

    RegularItem(ModuleContext module, ExprOp.ImpliedDo loop) {
        this.module = module;
        this.loop = loop;
    }

    boolean isEvenlySpaced() {
        List<ExprOp> items = loop.values();
        DataType type = items.get(0).type();
        return items.size() == 1
                && DataTypes.rank(type) == 0
                && DataTypes.kind(type) != 0
                && ofAddress(items.get(0)) == Variation.LINEAR;
    }

    private Variation ofAddress(ExprOp designator) {
        if (designator instanceof ExprOp.ArrayElement element) {
            Variation variation = ofAddress(element.base());
            for (ExprOp subscript : element.subscripts()) {
                variation = variation.plus(ofValue(subscript));
            }
            return variation;
        } else if (designator instanceof ExprOp.ComponentRef component) {
            Variation variation = ofAddress(component.base());
            boolean isElsewhere = module.layout().isIndirect(module.symbols().variable(component.component()));
            return component.subscripts().isEmpty() && !(isElsewhere && variation != Variation.NONE)
                    ? variation
                    : Variation.UNKNOWN;
        }
        return designator instanceof ExprOp.Var ? Variation.NONE : Variation.UNKNOWN;
    }

    /** Only scalar variables may appear in a subscript, as an array element could be one that is being read. */
    private Variation ofValue(ExprOp value) {
        if (!(value.type() instanceof DataType.IntegerType)) {
            return Variation.UNKNOWN;
        } else if (value instanceof ExprOp.Var name) {
            return name.variable().equals(loop.variable()) ? Variation.LINEAR : Variation.NONE;
        } else if (value instanceof ExprOp.Parentheses inner) {
            return ofValue(inner.operand());
        } else if (value instanceof ExprOp.Arithmetic operation) {
            Variation left = ofValue(operation.left());
            Variation right = ofValue(operation.right());
            ArithmeticOperator operator = operation.operator();
            boolean staysLinear = operator == ArithmeticOperator.ADD
                    || operator == ArithmeticOperator.SUBTRACT
                    || (operator == ArithmeticOperator.MULTIPLY && (left == Variation.NONE || right == Variation.NONE));
            return staysLinear || left.plus(right) == Variation.NONE ? left.plus(right) : Variation.UNKNOWN;
        }
        return value instanceof ExprOp.Literal ? Variation.NONE : Variation.UNKNOWN;
    }
}
