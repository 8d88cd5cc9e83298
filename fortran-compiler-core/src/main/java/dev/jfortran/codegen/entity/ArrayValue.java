package dev.jfortran.codegen.entity;

import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.fortran.ArrayOp;
import java.util.List;

/**
 * An array with no storage, whose elements are computed where they are used.
 *
 * @param expression a {@code !fortran.expr} of values or of references
 * @param lowerBounds those of the whole array of which this is an implicit conversion; otherwise empty, for all ones
 */
public record ArrayValue(Element element, Value expression, List<Value> lowerBounds) implements Entity {
    public ArrayValue(Element element, Value expression) {
        this(element, expression, List.of());
    }

    @Override
    public int rank() {
        return ArrayOp.rank(expression);
    }
}
