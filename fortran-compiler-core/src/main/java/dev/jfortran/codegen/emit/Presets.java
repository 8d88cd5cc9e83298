package dev.jfortran.codegen.emit;

import org.jspecify.annotations.Nullable;

/**
 * What local variables with no initial value begin as. Null leaves those of a type undefined.
 *
 * @param zeros whether all that gets no other value is zero bytes
 * @param real for each part of a complex variable too; a NaN is quiet or signaling as its bits say
 * @param components whether the values reach into derived types
 */
public record Presets(
        boolean zeros,
        @Nullable Long integer,
        @Nullable Double real,
        @Nullable Boolean logical,
        @Nullable Long character,
        boolean components) {
    public static final Presets NONE = new Presets(false, null, null, null, null, false);

    /** Whether any type has a value of its own. */
    public boolean hasValues() {
        return integer != null || real != null || logical != null || character != null;
    }
}
