package dev.jfortran.mlir.asr;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A typed view over an operation of the dialect. Two views are equal if they show the same operation. */
public abstract class NodeOp {
    private final Operation operation;
    private final OpSchema schema;

    NodeOp(Operation operation) {
        this.operation = operation;
        this.schema = ((AsrOp) operation.kind()).schema();
    }

    /** The view over an operation that stands for a constructor. */
    public static NodeOp of(Operation operation) {
        return Views.of(operation);
    }

    public final Operation operation() {
        return operation;
    }

    public final Location location() {
        return operation.location();
    }

    /** The packed source range. A node that has none in the ASR has that of the node around it. */
    public final long range() {
        return operation.attributes().get(Fields.RANGE) instanceof AsrAttribute range ? (Long) range.value() : 0;
    }

    /** The operations that all operand and region fields hold, in the order of the fields. */
    public final List<NodeOp> children() {
        List<NodeOp> children = new ArrayList<>();
        for (int i = 0; i < schema.fields().size(); i++) {
            if (schema.fields().get(i).holdsOperations()) {
                children.addAll(children(i, NodeOp.class));
            }
        }
        return children;
    }

    final <T> List<T> children(int field, Class<T> view) {
        List<Operation> members =
                Fields.members(schema, operation, schema.fields().get(field));
        List<T> views = new ArrayList<>(members.size());
        for (int i = 0; i < members.size(); i++) {
            views.add(view.cast(Views.of(members.get(i))));
        }
        return views;
    }

    final <T> @Nullable T optionalChild(int field, Class<T> view) {
        List<Operation> members =
                Fields.members(schema, operation, schema.fields().get(field));
        return members.isEmpty() ? null : view.cast(Views.of(members.get(0)));
    }

    final <T> T child(int field, Class<T> view) {
        return requireNonNull(optionalChild(field, view));
    }

    // The generated builder and the generated accessor take a field's type from the same line of the ASDL.
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    final <T> @Nullable T optionalValue(int field) {
        return (T) Fields.value(schema, operation, schema.fields().get(field));
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    final <T> T value(int field) {
        return requireNonNull(this.<T>optionalValue(field));
    }

    final <T> List<T> valueList(int field) {
        List<T> values = optionalValue(field);
        return values == null ? List.of() : values;
    }

    final <T> Set<T> valueSet(int field) {
        Set<T> values = optionalValue(field);
        return values == null ? Set.of() : values;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof NodeOp that && operation == that.operation;
    }

    @Override
    public final int hashCode() {
        return operation.hashCode();
    }

    @Override
    public final String toString() {
        return schema.opName();
    }
}
