package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Type;
import org.jspecify.annotations.Nullable;

/** An array variable as an SSA value: an address, extents and strides that need no descriptor. */
public record ArrayType(Type element, int rank, boolean isVolatile) implements VariableType {
    @Override
    public ArrayType withVolatile(boolean isVolatile) {
        return new ArrayType(element, rank, isVolatile);
    }

    @Override
    public boolean isFirstClass() {
        return false;
    }

    @Override
    public void print(StringBuilder out) {
        element.print(out.append("!fortran.array<"));
        out.append(", ").append(rank).append(isVolatile ? ", volatile>" : ">");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ArrayType that
                && rank == that.rank
                && isVolatile == that.isVolatile
                && element.equals(that.element);
    }

    @Override
    public int hashCode() {
        return 31 * element.hashCode() + rank + Boolean.hashCode(isVolatile);
    }
}
