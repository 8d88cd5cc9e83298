package dev.jfortran.codegen.entity;

import dev.jfortran.asr.DataType;
import dev.jfortran.mlir.Value;

/** A number, a logical (always an {@code i1}) or the address of a procedure. */
public record Scalar(Element element, Value value) implements Entity {
    public static Scalar of(DataType type, Value value) {
        return new Scalar(Element.of(type), value);
    }

    @Override
    public int rank() {
        return 0;
    }
}
