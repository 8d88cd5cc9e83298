package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Type;
import org.jspecify.annotations.Nullable;

/** Opaque bytes, which are only ever in memory. The name is for the reader. */
public record RecordType(String name, long size, int alignment) implements Type {
    @Override
    public boolean isFirstClass() {
        return false;
    }

    @Override
    public void print(StringBuilder out) {
        Printer.quote(name, out.append("!fortran.record<"));
        out.append(", ").append(size).append(", ").append(alignment).append('>');
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RecordType that
                && size == that.size
                && alignment == that.alignment
                && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
