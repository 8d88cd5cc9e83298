package dev.jfortran.asr.layout;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.ImageRun;
import dev.jfortran.asr.ImageRun.AddressRun;
import dev.jfortran.asr.ImageRun.ByteRun;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.platform.DescriptorLayout;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.platform.ScalarLayout;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays constants out in memory. Later writes win, and what is undefined stays a hole. */
public final class ImageBuilder {
    private static final BigInteger BLANK = BigInteger.valueOf(' ');

    /** The greatest element that is spelled out to be repeated as one run. */
    private static final int MAX_PATTERN = 1 << 20;

    private final DataLayout layout;
    private final Image image = new Image();

    public ImageBuilder(DataLayout layout) {
        this.layout = layout;
    }

    /** What has been written, by rising offset and without overlap. */
    public List<ImageRun> runs() {
        return image.runs();
    }

    /** Whether any of these bytes has been written. */
    public boolean isWritten(long offset, long size) {
        return image.overlaps(offset, size);
    }

    /** The first bytes of the image, with zeros for holes, or null if the image holds an address. */
    public @Nullable Bytes toBytes(int size) {
        byte[] bytes = new byte[size];
        for (ImageRun run : image.runs()) {
            if (!(run instanceof ByteRun repeat)) {
                return null;
            }
            Bytes data = repeat.data();
            long end = Math.min(size, Image.end(run));
            for (long at = repeat.offset(); at < end; at += data.length()) {
                data.slice(0, (int) Math.min(data.length(), end - at)).copyTo(bytes, (int) at);
            }
        }
        return Bytes.of(bytes);
    }

    /** Writes a value. A scalar fills an array, and text is padded or cut to the type's length. */
    public void write(long offset, DataType type, Constant value) {
        DataType element = DataTypes.element(type);
        if (value instanceof Constant.ImageValue written) {
            putAll(written.runs(), offset);
        } else if (value instanceof Constant.PackedValue packed) {
            putBytes(offset, packed.data(), 1);
        } else if (value instanceof Constant.ArrayValue array) {
            long stride = layout.size(element);
            for (int i = 0; i < array.elements().size(); i++) {
                write(offset + i * stride, element, array.elements().get(i));
            }
        } else if (type instanceof DataType.ArrayType) {
            Constant each = value instanceof Constant.RepeatedValue repeated ? repeated.element() : value;
            writeRepeated(offset, element, each, DataTypes.constantSize(type));
        } else {
            writeScalar(offset, type, value);
        }
    }

    /** Writes a scalar to consecutive elements. */
    public void writeRepeated(long offset, DataType element, Constant value, long count) {
        ImageBuilder one = new ImageBuilder(layout);
        one.write(0, element, value);
        repeat(offset, one, layout.size(element), count);
    }

    /** Writes the value of a variable or component, which may be a pointer or an allocatable. */
    public void writeVariable(long offset, Symbol.Variable variable, Constant value) {
        if (value instanceof Constant.NullValue) {
            putZeros(offset, layout.storageSize(variable));
        } else if (value instanceof Constant.TargetValue target && layout.hasDescriptor(variable)) {
            writeDescriptor(offset, variable, target);
        } else if (!layout.isIndirect(variable)
                || value instanceof Constant.TargetValue
                || value instanceof Constant.ImageValue) {
            write(offset, variable.type(), value);
        } else if (!(value instanceof Constant.UndefinedValue)) {
            throw new IllegalArgumentException(variable.self() + " holds an address, not " + value);
        }
    }

    /** Writes what a variable or component starts as: its initial value, unallocated, or its type's default. */
    public void writeInitial(long offset, Symbol.Variable variable) {
        Constant initial = variable.initial();
        if (!layout.isIndirect(variable)) {
            if (initial == null || initial instanceof Constant.ImageValue) {
                writeDefault(offset, variable.type());
            }
        } else if (!variable.traits().contains(VariableAttribute.POINTER)) {
            initial = new Constant.NullValue();
        }
        if (initial != null) {
            writeVariable(offset, variable, initial);
        }
    }

    /** Writes the default initialization of a scalar or an array, which is nothing for an intrinsic type. */
    public void writeDefault(long offset, DataType type) {
        if (!(DataTypes.element(type) instanceof DataType.DerivedType derived)) {
            return;
        }
        ImageBuilder one = new ImageBuilder(layout);
        Symbol.TypeDefinition definition = layout.symbols().typeDefinition(derived.definition());
        SymbolRef parent = definition.parent();
        if (parent != null) {
            one.writeDefault(0, derived.withDefinition(parent));
        }
        for (Symbol.Variable component : DataLayout.ownComponents(definition)) {
            one.writeInitial(layout.offset(component.self()), component);
        }
        repeat(offset, one, layout.size(derived), DataTypes.constantSize(type));
    }

    private void writeScalar(long offset, DataType type, Constant value) {
        long size = layout.size(type);
        if (value instanceof Constant.IntegerValue integer) {
            putInteger(offset, integer.value(), size);
        } else if (value instanceof Constant.RealValue real) {
            putInteger(offset, real.bits(), size);
        } else if (value instanceof Constant.ComplexValue complex) {
            putInteger(offset, complex.realBits(), size / 2);
            putInteger(offset + size / 2, complex.imaginaryBits(), size / 2);
        } else if (value instanceof Constant.LogicalValue logical) {
            putInteger(offset, logical.value() ? BigInteger.ONE : BigInteger.ZERO, size);
        } else if (value instanceof Constant.CharacterValue text) {
            writeText(offset, type, text.data(), size < 0 ? text.data().length() : size);
        } else if (value instanceof Constant.StructureValue structure) {
            writeStructure(offset, (DataType.DerivedType) type, structure.components());
        } else if (value instanceof Constant.TargetValue target) {
            image.put(new AddressRun(offset, target.target(), target.offset()), 0);
        } else if (value instanceof Constant.NullValue) {
            putZeros(offset, size);
        } else if (!(value instanceof Constant.UndefinedValue)) {
            throw new IllegalArgumentException(value + " is no " + DataTypes.describe(type));
        }
    }

    private void writeText(long offset, DataType type, Bytes text, long size) {
        int unit = type instanceof DataType.CharacterType character ? ScalarLayout.size(character.kind()) : 1;
        int used = (int) Math.min(size, text.length());
        putBytes(offset, text.slice(0, used), 1);
        putBytes(offset + used, LittleEndian.encode(BLANK, unit), (size - used) / unit);
    }

    private void writeStructure(long offset, DataType.DerivedType type, List<Constant> values) {
        Symbol.TypeDefinition definition = layout.symbols().typeDefinition(type.definition());
        SymbolRef parent = definition.parent();
        int next = 0;
        if (parent != null) {
            write(offset, type.withDefinition(parent), values.get(next++));
        }
        for (Symbol.Variable component : DataLayout.ownComponents(definition)) {
            writeVariable(offset + layout.offset(component.self()), component, values.get(next++));
        }
    }

    private void writeDescriptor(long offset, Symbol.Variable pointer, Constant.TargetValue target) {
        DataType element = DataTypes.element(Objects.requireNonNullElse(target.element(), pointer.type()));
        int rank = DataTypes.rank(pointer.type());
        putZeros(offset, layout.storageSize(pointer));
        writeScalar(offset + DescriptorLayout.BASE_ADDRESS, element, target);
        putField(offset + DescriptorLayout.ELEMENT_LENGTH, layout.size(element), Long.BYTES);
        putField(offset + DescriptorLayout.VERSION, RuntimeConstants.DESCRIPTOR_VERSION, Integer.BYTES);
        putField(offset + DescriptorLayout.RANK, rank, Byte.BYTES);
        putField(offset + DescriptorLayout.ATTRIBUTE, RuntimeConstants.ATTRIBUTE_POINTER, Byte.BYTES);
        putField(offset + DescriptorLayout.TYPE, TypeCodes.of(element), Short.BYTES);
        for (int i = 0; i < rank; i++) {
            putField(
                    offset + DescriptorLayout.lowerBound(i),
                    target.lowerBounds().get(i),
                    Long.BYTES);
            putField(offset + DescriptorLayout.extent(i), target.extents().get(i), Long.BYTES);
            putField(offset + DescriptorLayout.byteStride(i), target.strides().get(i), Long.BYTES);
        }
        if (DataTypes.isPolymorphic(pointer.type())) {
            image.put(new ImageRun.TypeRecordRun(offset + DescriptorLayout.typeRecord(rank), element), 0);
        }
    }

    /** To be repeated as one run, an element has its holes filled with zeros, unless that would hide earlier writes. */
    private void repeat(long offset, ImageBuilder element, long stride, long count) {
        List<ImageRun> runs = element.runs();
        if (runs.isEmpty() || count <= 0) {
            return;
        }
        if (runs.get(0) instanceof ByteRun only && only.offset() == 0 && Image.end(only) == stride) {
            putBytes(offset, only.data(), only.repeat() * count);
            return;
        }
        boolean mayFill = count > 1 && stride <= MAX_PATTERN && !isWritten(offset, stride * count);
        Bytes pattern = mayFill ? element.toBytes((int) stride) : null;
        if (pattern != null) {
            putBytes(offset, pattern, count);
        } else {
            for (long i = 0; i < count; i++) {
                putAll(runs, offset + i * stride);
            }
        }
    }

    private void putAll(List<ImageRun> runs, long offset) {
        for (ImageRun run : runs) {
            image.put(run, offset);
        }
    }

    private void putField(long offset, long value, int size) {
        putInteger(offset, BigInteger.valueOf(value), size);
    }

    private void putInteger(long offset, BigInteger value, long size) {
        putBytes(offset, LittleEndian.encode(value, (int) size), 1);
    }

    private void putZeros(long offset, long size) {
        putBytes(offset, Bytes.of(new byte[1]), size);
    }

    private void putBytes(long offset, Bytes data, long repeat) {
        image.put(new ByteRun(offset, data, repeat), 0);
    }
}
