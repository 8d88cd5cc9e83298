package dev.jfortran.codegen.entity;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.fortran.BoxType;

/**
 * A pointer or an allocatable itself, as opposed to its data.
 *
 * @param element the declared type, with its length unless that is deferred
 * @param storage a descriptor, or a reference to a bare address
 * @param contiguous whether its data is always contiguous
 * @param expiring whether it is a function result, whose allocation may be taken
 */
public record Indirect(
        Element element, int rank, Value storage, String name, boolean pointer, boolean contiguous, boolean expiring)
        implements Entity {
    public boolean hasDescriptor() {
        return storage.type() instanceof BoxType;
    }

    public boolean isPolymorphic() {
        return DataTypes.isPolymorphic(element.type());
    }

    public boolean hasDeferredLength() {
        return element.isCharacter() && element.length() == null;
    }

    public Indirect withStorage(Value other) {
        return new Indirect(element, rank, other, name, pointer, contiguous, expiring);
    }
}
