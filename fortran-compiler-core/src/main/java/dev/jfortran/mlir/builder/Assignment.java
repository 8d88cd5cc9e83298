package dev.jfortran.mlir.builder;

import dev.jfortran.mlir.Value;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an array assignment, as {@link ArrayOp#ASSIGN} describes them.
 *
 * @param source an expression of scalars or of references
 * @param target an array, or an expression of references
 * @param elementSize the bytes that one element of the source takes in a temporary
 * @param store takes an element of the source and a reference to its target
 * @param save takes an element of the source and the uninitialized place where it will wait
 * @param release takes the place where an element has waited
 */
public record Assignment(
        Value source,
        Value target,
        Value elementSize,
        BiConsumer<Value, Value> store,
        @Nullable Value mask,
        @Nullable BiConsumer<Value, Value> save,
        @Nullable Consumer<Value> release) {
    public static Assignment of(Value source, Value target, Value elementSize, BiConsumer<Value, Value> store) {
        return new Assignment(source, target, elementSize, store, null, null, null);
    }

    /** Only for the elements where an expression of {@code i1}, if there is one, is true. */
    public Assignment where(@Nullable Value condition) {
        return new Assignment(source, target, elementSize, store, condition, save, release);
    }

    /** For elements that a copy of their bytes cannot preserve. */
    public Assignment saving(BiConsumer<Value, Value> deepCopy, Consumer<Value> destroy) {
        return new Assignment(source, target, elementSize, store, mask, deepCopy, destroy);
    }
}
