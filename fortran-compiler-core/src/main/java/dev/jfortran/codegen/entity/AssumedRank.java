package dev.jfortran.codegen.entity;

import dev.jfortran.mlir.Value;

/** A dummy argument whose rank only its descriptor knows. */
public record AssumedRank(Element element, Value box) implements Entity {
    @Override
    public int rank() {
        return -1;
    }
}
