package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Type;
import org.jspecify.annotations.Nullable;

/** The address of a descriptor. Volatility covers both the descriptor and its data. */
public record BoxType(Type element, int rank, boolean isVolatile) implements VariableType {
    public static final int ASSUMED_RANK = -1;

    public static BoxType of(Type element, int rank) {
        return new BoxType(element, rank, false);
    }

    @Override
    public BoxType withVolatile(boolean isVolatile) {
        return new BoxType(element, rank, isVolatile);
    }

    @Override
    public void print(StringBuilder out) {
        element.print(out.append("!fortran.box<"));
        out.append(", ").append(rank).append(isVolatile ? ", volatile>" : ">");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BoxType that
                && rank == that.rank
                && isVolatile == that.isVolatile
                && element.equals(that.element);
    }

    @Override
    public int hashCode() {
        return 31 * element.hashCode() + rank + Boolean.hashCode(isVolatile);
    }
}
