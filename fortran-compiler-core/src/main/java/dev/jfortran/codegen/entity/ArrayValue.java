package dev.jfortran.codegen.entity;

import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.fortran.ArrayOp;

/**
 * An array with no storage, whose elements are computed where they are used.
 *
 * @param expression a {@code !fortran.expr} of values or of references
 */
public record ArrayValue(Element element, Value expression) implements Entity {
    @Override
    public int rank() {
        return ArrayOp.rank(expression);
    }
}
