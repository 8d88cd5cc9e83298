package dev.jfortran.codegen.data;

import dev.jfortran.asr.Storage;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.asr.ExprOp;
import java.util.List;

/**
 * TRIM and MERGE may leave their result in the storage of an argument. That will not do for a value that is
 * read while variables can change: an actual argument, a selector, or an item that is written to an internal file.
 */
public final class Borrowing {
    private Borrowing() {}

    /** The lowered expression, or a copy of it if it is no variable but may lie in one that can be defined. */
    public static Entity detached(Context c, ExprOp expression, Entity lowered) {

        return lowered instanceof Place && borrows(c, expression) ? Lifetimes.deepCopy(c, lowered) : lowered;
    }

    private static boolean borrows(Context c, ExprOp expression) {
        if (!(expression instanceof ExprOp.IntrinsicCall call)) {
            return false;
        }
        List<ExprOp> arguments = call.arguments();
        return switch (call.name()) {
            case "trim" -> canChange(c, arguments.get(0));
            case "merge" -> canChange(c, arguments.get(0)) || canChange(c, arguments.get(1));
            default -> false;
        };
    }

    private static boolean canChange(Context c, ExprOp argument) {
        if (argument instanceof ExprOp.Var named) {
            return c.symbols().variable(named.variable()).storage() != Storage.PARAMETER;
        }
        ExprOp whole = Parts.whole(argument);
        // A function may give a pointer.
        return whole != null ? canChange(c, whole) : argument instanceof ExprOp.FunctionCall || borrows(c, argument);
    }
}
