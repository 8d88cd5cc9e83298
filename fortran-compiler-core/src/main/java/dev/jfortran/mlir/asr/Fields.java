package dev.jfortran.mlir.asr;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Region;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the fields of an operation from where its schema says that they are. */
final class Fields {
    /** The attribute that keeps the packed source range, whatever the location is. */
    static final String RANGE = "range";

    private Fields() {}

    /** The attribute that holds a field; null if the field is absent, empty or false. */
    static @Nullable Attribute attribute(OpSchema schema, Operation op, FieldSchema field) {
        Operation holder = schema.isMetadata(field)
                ? requireNonNull(op.region(OpSchema.METADATA).entry().first())
                : op;
        return holder.attributes().get(field.name());
    }

    /** The value of a field that holds no operations; null if it is absent or empty. */
    static @Nullable Object value(OpSchema schema, Operation op, FieldSchema field) {
        if (field.storage() == FieldStorage.RESULT_TYPE) {
            return ((AsrType) op.result().type()).dataType();
        }
        if (attribute(schema, op, field) instanceof AsrAttribute attribute) {
            return attribute.value();
        }
        return isFlag(field) ? false : null;
    }

    /** Whether the field is a truth value that is left out when it is false. */
    static boolean isFlag(FieldSchema field) {
        return field.valueClass() == Boolean.class && field.cardinality() == FieldSchema.Cardinality.ONE;
    }

    /** The index of the first operand of a group, or the number of operands for the group after the last. */
    static int operandStart(OpSchema schema, Operation op, int group) {
        if (schema.isSegmented()) {
            return op.attribute(OperandSegments.NAME, OperandSegments.class).start(group);
        }
        return group == schema.operandGroups() ? op.operandCount() : group;
    }

    /** The operations that a field holds: the definers of its operands, or the members of its region. */
    static List<Operation> members(OpSchema schema, Operation op, FieldSchema field) {
        if (field.storage().isOperand()) {
            int group = field.position();
            return definers(op, operandStart(schema, op, group), operandStart(schema, op, group + 1));
        }
        Region region = op.region(field.position());
        if (region.isEmpty()) {
            return List.of();
        }
        if (field.yields()) {
            Operation yield = region.entry().terminator();
            return definers(yield, 0, yield.operandCount());
        }
        List<Operation> members = new ArrayList<>();
        for (Operation inner = region.entry().first(); inner != null; inner = inner.next()) {
            if (inner.resultCount() == 0) {
                members.add(inner);
            }
        }
        return members;
    }

    private static List<Operation> definers(Operation user, int start, int end) {
        List<Operation> definers = new ArrayList<>(end - start);
        for (int i = start; i < end; i++) {
            definers.add(requireNonNull(user.operand(i).definer()));
        }
        return definers;
    }
}
