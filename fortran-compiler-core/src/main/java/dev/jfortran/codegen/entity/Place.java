package dev.jfortran.codegen.entity;

import dev.jfortran.mlir.Value;

/**
 * A scalar in memory: a variable, or any character or derived-type value.
 *
 * @param expiring whether it is a temporary that nothing else will read, so that its allocations may be taken
 */
public record Place(Element element, Value address, boolean expiring) implements Entity {
    public Place(Element element, Value address) {
        this(element, address, false);
    }

    @Override
    public int rank() {
        return 0;
    }
}
