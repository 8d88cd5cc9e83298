package dev.jfortran.asr;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Any record of the ASR, for code that treats all alike. */
public interface Node {
    /** Shows the visitor every field but the source range, in the order of the ASDL. */
    void forEachField(FieldVisitor visitor);

    /** The values that {@link #forEachField} shows. */
    default List<@Nullable Object> fieldValues() {
        List<@Nullable Object> values = new ArrayList<>();
        forEachField((name, value) -> values.add(value));
        return values;
    }

    /** Receives the fields of a node. */
    @FunctionalInterface
    interface FieldVisitor {
        /** Takes the field's name in the ASDL and its value: a node, a collection, a leaf, or null if absent. */
        void field(String name, @Nullable Object value);
    }
}
