package dev.jfortran.asr.layout;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.platform.ScalarLayout;
import java.util.ArrayList;
import java.util.List;

/** Reads constants from memory: the inverse of {@link ImageBuilder}, for TRANSFER and for packed arrays. */
public final class ConstantReader {
    private final DataLayout layout;

    public ConstantReader(DataLayout layout) {
        this.layout = layout;
    }

    /** The value of a type of constant size at an offset. An array of an intrinsic type stays packed. */
    public Constant read(DataType type, Bytes bytes, int offset) {
        int size = Math.toIntExact(layout.size(type));
        // The kind of a real is the number of its bytes that are not padding.
        int kind = DataTypes.kind(type);
        if (type instanceof DataType.ArrayType array) {
            return kind > 0
                    ? new Constant.PackedValue(bytes.slice(offset, offset + size))
                    : elements(array, bytes, offset);
        } else if (type instanceof DataType.IntegerType) {
            return new Constant.IntegerValue(LittleEndian.signed(bytes, offset, size));
        } else if (type instanceof DataType.RealType) {
            return new Constant.RealValue(LittleEndian.unsigned(bytes, offset, kind));
        } else if (type instanceof DataType.ComplexType) {
            return new Constant.ComplexValue(
                    LittleEndian.unsigned(bytes, offset, kind), LittleEndian.unsigned(bytes, offset + size / 2, kind));
        } else if (type instanceof DataType.LogicalType) {
            return new Constant.LogicalValue(!isZero(bytes, offset, size));
        } else if (type instanceof DataType.CharacterType) {
            return new Constant.CharacterValue(bytes.slice(offset, offset + size));
        } else if (type instanceof DataType.DerivedType derived) {
            return structure(derived, bytes, offset);
        }
        return address(bytes, offset);
    }

    /** The elements of an array at an offset, one by one. */
    public Constant.ArrayValue elements(DataType.ArrayType type, Bytes bytes, int offset) {
        int stride = Math.toIntExact(layout.size(type.element()));
        int count = Math.toIntExact(DataTypes.constantSize(type));
        List<Constant> elements = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            elements.add(read(type.element(), bytes, offset + i * stride));
        }
        return new Constant.ArrayValue(elements);
    }

    private Constant structure(DataType.DerivedType type, Bytes bytes, int offset) {
        Symbol.TypeDefinition definition = layout.symbols().typeDefinition(type.definition());
        List<Constant> values = new ArrayList<>();
        SymbolRef parent = definition.parent();
        if (parent != null) {
            values.add(structure(type.withDefinition(parent), bytes, offset));
        }
        for (Symbol.Variable component : DataLayout.ownComponents(definition)) {
            int at = offset + Math.toIntExact(layout.offset(component.self()));
            values.add(layout.isIndirect(component) ? address(bytes, at) : read(component.type(), bytes, at));
        }
        return new Constant.StructureValue(values);
    }

    private static Constant address(Bytes bytes, int offset) {
        return isZero(bytes, offset, ScalarLayout.ADDRESS) ? new Constant.NullValue() : new Constant.UndefinedValue();
    }

    private static boolean isZero(Bytes bytes, int offset, int size) {
        return LittleEndian.signed(bytes, offset, size).signum() == 0;
    }
}
