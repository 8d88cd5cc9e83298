package dev.jfortran.mlir.asr;

import dev.jfortran.asr.DataType;
import dev.jfortran.mlir.Type;
import org.jspecify.annotations.Nullable;

/** A Fortran type, as the type of an expression's result. */
public record AsrType(DataType dataType) implements Type {
    /** The type of a part of an expression or statement that has no Fortran type, such as a subscript triplet. */
    public static final AsrType PART = new AsrType(new DataType.NoType());

    @Override
    public void print(StringBuilder out) {
        new ValuePrinter(out, 0).print(dataType);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AsrType that && dataType.equals(that.dataType);
    }

    @Override
    public int hashCode() {
        return dataType.hashCode();
    }
}
