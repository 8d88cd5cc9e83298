package dev.jfortran.semantics.intrinsic;

import dev.jfortran.asr.Expr;
import dev.jfortran.semantics.call.CallMessage;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.Shapes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reference whose arguments suit a row of the table.
 *
 * @param arguments one for each dummy, Absent where none is given
 */
record Match(long range, Signature row, List<Expr> arguments) {
    Expr first() {
        return arguments.get(0);
    }

    boolean has(String keyword) {
        return !(get(keyword) instanceof Expr.Absent);
    }

    /** The argument with a keyword; Absent if the row has no such dummy. */
    Expr get(String keyword) {
        int position = row.position(keyword);
        return position < 0 ? Context.absent() : arguments.get(position);
    }

    /** The shape of the first argument without a dimension, which counts from 1 and is null if it is not constant. */
    List<Long> shapeWithout(@Nullable Long dim) {
        return dim == null
                ? Shapes.unknown(Shapes.rank(first()) - 1)
                : Shapes.without(Shapes.extents(first()), dim.intValue() - 1);
    }

    /** Reports that an argument does not meet a requirement, unless it does; returns whether it does. */
    boolean require(Context context, boolean met, String keyword, String requirement) {
        if (!met) {
            context.error(
                    has(keyword) ? get(keyword).range() : range,
                    CallMessage.ARGUMENT_MUST_BE,
                    keyword,
                    row.name(),
                    requirement);
        }
        return met;
    }
}
