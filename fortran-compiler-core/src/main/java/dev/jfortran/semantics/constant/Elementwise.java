package dev.jfortran.semantics.constant;

import dev.jfortran.asr.DataType;
import dev.jfortran.semantics.query.Shapes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies a scalar operation to conforming arrays and scalars. */
final class Elementwise {
    /** An operation on the elements at one position; null if it has no constant value. */
    interface Operation {
        @Nullable
        Value at(int index);
    }

    private Elementwise() {}

    /** The results for all positions, whose type is {@code element} but for a length that it leaves unknown. */
    static @Nullable Value map(List<Value> operands, DataType element, Limits limits, Operation operation) {
        List<Long> extents = List.of();
        boolean uniform = true;
        for (Value operand : operands) {
            List<Long> merged = Shapes.conform(extents, operand.extents());
            if (merged == null) {
                throw new FoldException(
                        FoldMessage.SHAPES_DIFFER, Shapes.describe(extents), Shapes.describe(operand.extents()));
            }
            extents = merged;
            uniform &= operand.isUniform();
        }
        if (extents.contains(0L)) {
            return Value.array(withKnownLength(element), extents, List.of());
        }
        Value first = operation.at(0);
        if (first == null || uniform) {
            return first == null ? null : Value.repeated(first, extents);
        }
        Elements results = new Elements(first.element(), limits);
        int size = results.checkSize(Value.sizeOf(extents));
        results.add(first.constant());
        for (int i = 1; i < size; i++) {
            Value result = operation.at(i);
            if (result == null) {
                return null;
            }
            results.add(result.constant());
        }
        return results.toValue(first.element(), extents);
    }

    /** The type of the elements of an empty array, for which any length will do. */
    static DataType withKnownLength(DataType element) {
        return element instanceof DataType.CharacterType character && character.length() < 0
                ? character.withLength(0)
                : element;
    }
}
