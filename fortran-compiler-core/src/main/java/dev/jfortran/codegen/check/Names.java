package dev.jfortran.codegen.check;

import dev.jfortran.codegen.data.Parts;
import dev.jfortran.mlir.asr.ExprOp;

/** Names a designator in a message. */
final class Names {
    private Names() {}

    /** The variable and its components, with no subscripts, or "" for any other expression. */
    static String of(ExprOp expression) {
        if (expression instanceof ExprOp.Var variable) {
            return variable.variable().sourceName();
        } else if (expression instanceof ExprOp.ComponentRef part) {
            return of(part.base()) + '%' + part.component().sourceName();
        }
        ExprOp whole = Parts.whole(expression);
        return whole == null ? "" : of(whole);
    }

    /** The text with the name in the place of {@code %s}, or "" if there is no name. */
    static String explaining(ExprOp expression, String text) {
        String name = of(expression);
        return name.isEmpty() ? "" : text.replace("%s", name);
    }
}
