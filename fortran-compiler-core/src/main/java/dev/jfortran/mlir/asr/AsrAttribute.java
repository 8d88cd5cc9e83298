package dev.jfortran.mlir.asr;

import dev.jfortran.mlir.Attribute;

/**
 * A plain ASR value as an attribute. A data type prints as a type attribute, and a path as a symbol reference.
 *
 * @param value a leaf, a node that holds no expression, or a collection of those
 */
public record AsrAttribute(Object value) implements Attribute {
    @Override
    public void print(StringBuilder out) {
        new ValuePrinter(out, 0).print(value);
    }
}
