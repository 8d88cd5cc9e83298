package dev.jfortran.mlir.asr;

import dev.jfortran.asr.DataType;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Region;
import dev.jfortran.mlir.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the fields of a new operation where its schema says. {@link AsrBuilder} is its typed face. */
public abstract class OpAssembler {
    private final Locator locator;
    private Block block;

    OpAssembler(Block block, Locator locator) {
        this.block = block;
        this.locator = locator;
    }

    /** The block to which operations are appended. */
    public final Block block() {
        return block;
    }

    public final void moveTo(Block target) {
        block = target;
    }

    /** Ends a region whose members give values. */
    public final Operation yieldValues(long range, List<Value> values) {
        return block.append(new Operation(FrameOp.YIELD, locator.locate(range), List.of(), Attributes.NONE, values));
    }

    /** Appends an operation, given a value for each field of its schema. */
    final Operation create(AsrOp kind, long range, @Nullable Object... values) {
        OpSchema schema = kind.schema();
        Attributes attributes = attributes(schema, values, false);
        if (range != 0) {
            attributes = attributes.with(Fields.RANGE, new AsrAttribute(range));
        }
        List<Value> operands = new ArrayList<>();
        int[] sizes = collectOperands(schema, values, operands);
        if (schema.isSegmented()) {
            attributes = attributes.with(OperandSegments.NAME, new OperandSegments(sizes));
        }
        Location location = locator.locate(range);
        Operation op = new Operation(kind, location, resultTypes(schema, values), attributes, operands);
        for (int position = 0; position < schema.regions().size(); position++) {
            op.addRegion(region(schema, values, position));
        }
        if (schema.isScope()) {
            Attributes metadata = attributes(schema, values, true);
            op.region(OpSchema.METADATA)
                    .addBlock()
                    .append(new Operation(FrameOp.METADATA, location, List.of(), metadata));
        }
        return block.append(op);
    }

    private static Attributes attributes(OpSchema schema, @Nullable Object[] values, boolean metadata) {
        Attributes attributes = Attributes.NONE;
        for (int i = 0; i < values.length; i++) {
            FieldSchema field = schema.fields().get(i);
            Object value = values[i];
            boolean isAttribute = !field.holdsOperations() && field.storage() != FieldStorage.RESULT_TYPE;
            if (isAttribute && schema.isMetadata(field) == metadata && value != null && !isImplied(field, value)) {
                attributes = attributes.with(field.name(), new AsrAttribute(value));
            }
        }
        return attributes;
    }

    private static boolean isImplied(FieldSchema field, Object value) {
        return value instanceof Collection<?> items ? items.isEmpty() : Fields.isFlag(field) && !(Boolean) value;
    }

    private static int[] collectOperands(OpSchema schema, @Nullable Object[] values, List<Value> operands) {
        int[] sizes = new int[schema.operandGroups()];
        for (int i = 0; i < values.length; i++) {
            FieldSchema field = schema.fields().get(i);
            if (values[i] instanceof Value operand) {
                operands.add(operand);
                sizes[field.position()] = 1;
            } else if (field.storage().isOperand() && values[i] instanceof List<?> group) {
                for (Object operand : group) {
                    operands.add((Value) operand);
                }
                sizes[field.position()] = group.size();
            }
        }
        return sizes;
    }

    private static List<AsrType> resultTypes(OpSchema schema, @Nullable Object[] values) {
        for (int i = 0; i < values.length; i++) {
            if (schema.fields().get(i).storage() == FieldStorage.RESULT_TYPE && values[i] instanceof DataType type) {
                return List.of(new AsrType(type));
            }
        }
        return schema.hasResult() ? List.of(AsrType.PART) : List.of();
    }

    private static Region region(OpSchema schema, @Nullable Object[] values, int position) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] instanceof Region region && schema.fields().get(i).position() == position) {
                return region;
            }
        }
        return new Region();
    }
}
