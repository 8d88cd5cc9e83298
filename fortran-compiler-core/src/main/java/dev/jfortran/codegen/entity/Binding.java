package dev.jfortran.codegen.entity;

import dev.jfortran.mlir.Value;
import org.jspecify.annotations.Nullable;

/**
 * What a variable's name stands for in a procedure.
 *
 * @param present for an optional dummy, whether it is present. The entity of an absent one may be described, but its
 *     data must not be touched.
 */
public record Binding(Entity entity, @Nullable Value present) {
    public static Binding of(Entity entity) {
        return new Binding(entity, null);
    }
}
