package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Type;
import java.util.Locale;

/** A field of a descriptor. Whatever its width, an integer field is an {@code i64} in SSA. */
public enum BoxField implements Attribute {
    ELEMENT_LENGTH,
    VERSION,
    RANK,
    ATTRIBUTE,
    TYPE,
    LOWER,
    EXTENT,
    /** In bytes. */
    STRIDE,
    /** The address of the type record. */
    TYPE_RECORD;

    /** Whether each dimension, counted from 0, has one. */
    public boolean isPerDimension() {
        return this == LOWER || this == EXTENT || this == STRIDE;
    }

    public Type type() {
        return this == TYPE_RECORD ? RefType.BYTES : IntegerType.I64;
    }

    @Override
    public void print(StringBuilder out) {
        Printer.quote(name().toLowerCase(Locale.ROOT), out);
    }
}
