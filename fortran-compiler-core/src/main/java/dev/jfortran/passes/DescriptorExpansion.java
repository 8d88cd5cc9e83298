package dev.jfortran.passes;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import dev.jfortran.mlir.dialect.fortran.BoxOp;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import dev.jfortran.mlir.dialect.fortran.RecordType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.DescriptorLayout;
import dev.jfortran.platform.RuntimeConstants;

/** Turns operations on descriptors into loads and stores. */
final class DescriptorExpansion {
    private static final Attributes DESCRIPTOR = Attributes.of(MemoryOp.DESCRIPTOR, Attribute.Unit.PRESENT);

    private final Builder builder;
    private final Copies copies;

    DescriptorExpansion(Builder builder, Copies copies) {
        this.builder = builder;
        this.copies = copies;
    }

    /** The bytes that a descriptor of this type needs. */
    static RecordType storage(BoxType type) {
        int rank = type.rank() == BoxType.ASSUMED_RANK ? RuntimeConstants.MAX_RANK : type.rank();
        return new RecordType("descriptor", DescriptorLayout.size(rank), DescriptorLayout.ALIGNMENT);
    }

    void expand(BoxOp kind, Operation op) {
        Value box = copies.get(op.operand(0));
        Value place = kind == BoxOp.BOX_ADDR || kind == BoxOp.BOX_SET_ADDR
                ? at(box, DescriptorLayout.BASE_ADDRESS, ((BoxType) box.type()).elementRef())
                : place(box, op.attribute(BoxOp.FIELD, BoxField.class), copies.get(op.operand(op.operandCount() - 1)));
        if (op.resultCount() > 0) {
            copies.set(op.result(), load(place));
        } else {
            Value value = copies.get(op.operand(1));
            Type held = ((RefType) place.type()).element();
            builder.execute(
                    MemoryOp.STORE,
                    DESCRIPTOR,
                    held instanceof IntegerType ? builder.convert(value, held) : value,
                    place);
        }
    }

    private Value load(Value place) {
        Type held = ((RefType) place.type()).element();
        Value value = builder.create(MemoryOp.LOAD, held, DESCRIPTOR, place);
        return held instanceof IntegerType ? builder.convert(value, IntegerType.I64) : value;
    }

    /** The address of a field; only fields of a dimension look at {@code dimension}. */
    private Value place(Value box, BoxField field, Value dimension) {
        return switch (field) {
            case ELEMENT_LENGTH -> at(box, DescriptorLayout.ELEMENT_LENGTH, IntegerType.I64);
            case VERSION -> at(box, DescriptorLayout.VERSION, IntegerType.I32);
            case RANK -> at(box, DescriptorLayout.RANK, IntegerType.I8);
            case ATTRIBUTE -> at(box, DescriptorLayout.ATTRIBUTE, IntegerType.I8);
            case TYPE -> at(box, DescriptorLayout.TYPE, IntegerType.I16);
            case LOWER -> pastDimensions(box, dimension, DescriptorLayout.lowerBound(0), field);
            case EXTENT -> pastDimensions(box, dimension, DescriptorLayout.extent(0), field);
            case STRIDE -> pastDimensions(box, dimension, DescriptorLayout.byteStride(0), field);
            case TYPE_RECORD -> pastDimensions(box, rank(box), DescriptorLayout.typeRecord(0), field);
        };
    }

    private Value rank(Value box) {
        int rank = ((BoxType) box.type()).rank();
        return rank == BoxType.ASSUMED_RANK ? load(place(box, BoxField.RANK, box)) : builder.i64(rank);
    }

    private Value pastDimensions(Value box, Value count, int first, BoxField field) {
        return builder.offset(
                box, builder.add(builder.mul(count, DescriptorLayout.DIMENSION_SIZE), first), field.type());
    }

    private Value at(Value box, int offset, Type type) {
        return builder.offset(box, builder.i64(offset), type);
    }
}
