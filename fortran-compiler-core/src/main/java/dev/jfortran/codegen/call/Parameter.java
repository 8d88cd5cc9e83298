package dev.jfortran.codegen.call;

import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a dummy argument or a function result stands in a signature.
 *
 * @param position that of the first of its values
 * @param types those of its values, which follow each other
 * @param lengthPosition that of its hidden length, or -1
 */
public record Parameter(Dummy dummy, Passing passing, int position, List<Type> types, int lengthPosition) {
    /** Picks its own values from all of a call's, with the hidden length last. */
    public List<Value> select(List<Value> all) {
        List<Value> own = new ArrayList<>(all.subList(position, position + types.size()));
        if (hasLength()) {
            own.add(all.get(lengthPosition));
        }
        return own;
    }

    public boolean hasLength() {
        return lengthPosition >= 0;
    }

    /** Whether, as a result, it is returned rather than written to storage that the caller passes. */
    public boolean isReturned() {
        return passing == Passing.VALUE || passing == Passing.PIECES;
    }

    Parameter withLengthAt(int at) {
        return new Parameter(dummy, passing, position, types, at);
    }
}
