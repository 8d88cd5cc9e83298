package dev.jfortran.mlir;

/**
 * The type of a value. Types are immutable and compared with {@code equals}; scalar types and
 * references to them are interned constants. A dialect adds types by implementing this.
 */
public interface Type {
    /** Appends this type in MLIR syntax. */
    void print(StringBuilder out);

    /** Whether accesses through a value of this type are volatile. */
    default boolean isVolatile() {
        return false;
    }

    /** Whether its values can be loaded, stored, selected, passed and be block arguments. */
    default boolean isFirstClass() {
        return true;
    }

    /** This type in MLIR syntax. */
    default String text() {
        StringBuilder out = new StringBuilder();
        print(out);
        return out.toString();
    }
}
