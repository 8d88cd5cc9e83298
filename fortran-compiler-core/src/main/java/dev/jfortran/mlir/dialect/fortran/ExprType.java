package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Type;
import org.jspecify.annotations.Nullable;

/** An array expression value: a shape and a way to compute each element, a scalar or a reference. */
public record ExprType(Type element, int rank) implements Type {
    @Override
    public boolean isFirstClass() {
        return false;
    }

    @Override
    public void print(StringBuilder out) {
        element.print(out.append("!fortran.expr<"));
        out.append(", ").append(rank).append('>');
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ExprType that && rank == that.rank && element.equals(that.element);
    }

    @Override
    public int hashCode() {
        return 31 * element.hashCode() + rank;
    }
}
