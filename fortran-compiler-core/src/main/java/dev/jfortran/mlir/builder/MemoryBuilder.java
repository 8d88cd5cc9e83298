package dev.jfortran.mlir.builder;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.fortran.Aliasing;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import dev.jfortran.mlir.dialect.fortran.BoxOp;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.Image;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import dev.jfortran.mlir.dialect.fortran.RecordType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.mlir.dialect.fortran.Storage;
import dev.jfortran.mlir.dialect.fortran.VariableType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds storage, addresses, accesses and descriptor fields. */
public abstract class MemoryBuilder extends ControlFlowBuilder {
    /** Shared by all uses of a symbol, of which a long procedure has hundreds of thousands. */
    private final Map<String, Attributes> symbols = new HashMap<>();

    MemoryBuilder(IrModule module) {
        super(module);
    }

    private static Attributes named(String name) {
        return name.isEmpty() ? Attributes.NONE : Attributes.of(MemoryOp.NAME, new Attribute.Text(name));
    }

    /** Stack storage for one value, for the whole call of the function. The name may be empty. */
    public Value alloca(Type element, String name) {
        return hoist(MemoryOp.ALLOCA, RefType.of(element), named(name));
    }

    /** Stack storage of any constant size, as a reference to its first element. */
    public Value alloca(Type element, long bytes, String name) {
        return cast(alloca(new RecordType("", bytes, Storage.alignment(element)), name), RefType.of(element));
    }

    /** An uninitialized descriptor on the stack; one of assumed rank has room for any rank. */
    public Value allocaBox(BoxType type, String name) {
        return hoist(MemoryOp.ALLOCA, type, named(name));
    }

    /** Fresh storage in the arena, which lives until an earlier mark is released. */
    public Value temporary(Type element, Value bytes) {
        return create(MemoryOp.TEMPORARY, RefType.of(element), bytes);
    }

    /**
     * Marks a reference or a box as a variable for the dependence test. Whatever is derived or loaded
     * from it, such as an allocatable's data, counts as part of it up to the next such mark.
     */
    public Value declare(Value address, String name, Aliasing aliasing) {
        Attributes attributes =
                Attributes.of(MemoryOp.NAME, new Attribute.Text(name)).with(MemoryOp.ALIASING, aliasing);
        return create(MemoryOp.DECLARE, address.type(), attributes, address);
    }

    /** Marks a variable that takes these bytes of the storage with this name, which others share. */
    public Value declareMember(Value address, String storage, long offset, long size) {
        Value declared = declare(address, storage, Aliasing.EQUIVALENCED);
        Operation op = requireNonNull(declared.definer());
        op.setAttribute(MemoryOp.BYTE_OFFSET, IntegerAttr.of(offset));
        op.setAttribute(MemoryOp.BYTE_SIZE, IntegerAttr.of(size));
        return declared;
    }

    public Value load(Value ref) {
        return create(MemoryOp.LOAD, ((RefType) ref.type()).element(), ref);
    }

    /** Loads a value of any type from any address. */
    public Value load(Type type, Value address) {
        return load(cast(address, RefType.of(type)));
    }

    /** Stores a value of the reference's element type. An address is first converted to that type. */
    public void store(Value value, Value ref) {
        execute(MemoryOp.STORE, Attributes.NONE, coerce(value, ((RefType) ref.type()).element()), ref);
    }

    /** A reference to an element some bytes further on in the same object. */
    public Value offset(Value address, Value bytes, Type element) {
        RefType type = RefType.of(element, address.type().isVolatile());
        return isConstant(bytes, 0) ? cast(address, type) : create(MemoryOp.OFFSET, type, asRef(address), bytes);
    }

    /** A reference some steps further on in the same object, each step being of {@code stride} bytes. */
    public Value advance(Value ref, Value steps, Value stride) {
        long scale = constantValue(stride).orElse(0);
        if (scale <= 1 || constantValue(steps).isPresent()) {
            return offset(ref, mul(steps, stride), ((RefType) ref.type()).element());
        }
        return create(MemoryOp.OFFSET, ref.type(), Attributes.of(MemoryOp.SCALE, IntegerAttr.of(scale)), ref, steps);
    }

    /** A reference to a named part of what a reference points to. */
    public Value field(Value address, long offset, String name, Type element) {
        return create(
                MemoryOp.FIELD,
                RefType.of(element, address.type().isVolatile()),
                named(name).with(MemoryOp.BYTE_OFFSET, IntegerAttr.of(offset)),
                asRef(address));
    }

    private Value asRef(Value address) {
        return address.type() instanceof RefType ? address : cast(address, RefType.BYTES);
    }

    /** Converts among addresses and {@code i64}. The result is as volatile as the operand, whatever the type says. */
    public Value cast(Value value, Type to) {
        Type type = to instanceof VariableType variable
                ? variable.withVolatile(value.type().isVolatile())
                : to;
        if (type.equals(value.type())) {
            return value;
        }
        Operation earlier = value.definer(MemoryOp.CAST);
        if (earlier != null && value.type() != IntegerType.I64) {
            return cast(earlier.operand(0), type);
        }
        return create(MemoryOp.CAST, type, type == ProcedureType.ADDRESS ? volatileCast(value, false) : value);
    }

    /** The same reference, box or array, volatile or not. */
    public Value volatileCast(Value variable, boolean isVolatile) {
        return variable.type().isVolatile() == isVolatile
                ? variable
                : create(MemoryOp.VOLATILE_CAST, ((VariableType) variable.type()).withVolatile(isVolatile), variable);
    }

    /** An address as exactly this address type, volatility included; any other value as it is. */
    public Value coerce(Value value, Type to) {
        return Storage.isAddress(to) && Storage.isAddress(value.type())
                ? volatileCast(cast(value, to), to.isVolatile())
                : value;
    }

    public Value isNull(Value address) {
        if (address.definer(MemoryOp.NULL) != null || address.definer(MemoryOp.ALLOCA) != null) {
            return bool(address.definer(MemoryOp.NULL) != null);
        }
        return create(MemoryOp.IS_NULL, IntegerType.I1, address);
    }

    /** Copies bytes between places that are the same or do not overlap. */
    public void copy(Value target, Value source, Value bytes) {
        copy(target, source, bytes, false);
    }

    /** Copies bytes between places that may overlap. */
    public void move(Value target, Value source, Value bytes) {
        copy(target, source, bytes, true);
    }

    private void copy(Value target, Value source, Value bytes, boolean overlap) {
        if (!isConstant(bytes, 0)) {
            execute(MemoryOp.COPY, Attributes.NONE.withFlag(MemoryOp.OVERLAP, overlap), target, source, bytes);
        }
    }

    /** Sets bytes to the value of an {@code i8}. */
    public void fill(Value target, Value value, Value bytes) {
        if (!isConstant(bytes, 0)) {
            execute(MemoryOp.FILL, Attributes.NONE, target, value, bytes);
        }
    }

    /** Defines or declares a global. A definition replaces a declaration, and common blocks merge. */
    public void global(String symbol, Global global) {
        Operation earlier = module().lookup(symbol);
        if (earlier != null && !global.isDefinition()) {
            return;
        }
        boolean merges = earlier != null
                && earlier.kind() == MemoryOp.GLOBAL
                && Global.of(earlier).linkage() == Linkage.COMMON;
        Global storage = earlier != null && merges ? Global.of(earlier).merge(global) : global;
        Attributes attributes =
                Attributes.of(IrModule.SYMBOL_NAME, new Attribute.Text(symbol)).with(Global.NAME, storage);
        module().add(new Operation(MemoryOp.GLOBAL, location(), List.of(), attributes));
        for (String addressed : global.addressedSymbols()) {
            global(addressed, Global.DECLARATION);
        }
    }

    /** The address of a global or a function, which is declared if the module lacks it. */
    public Value addressOf(String symbol, Type addressType) {
        Attributes attributes = symbols.get(symbol);
        if (attributes == null) {
            global(symbol, Global.DECLARATION);
            attributes = Attributes.of(MemoryOp.SYMBOL, new Attribute.Symbol(symbol));
            symbols.put(symbol, attributes);
        }
        return create(MemoryOp.ADDRESS_OF, addressType, attributes);
    }

    /** The name of a constant with these contents. Equal contents have one name, in every module. */
    public String constantSymbol(Image image, int alignment) {
        String symbol = ContentName.of(image, alignment);
        if (module().lookup(symbol) == null) {
            global(symbol, Global.constant(image, alignment, Linkage.PRIVATE));
        }
        return symbol;
    }

    /** A reference to the first element of constant data. */
    public Value constantData(Image image, Type element) {
        return addressOf(constantSymbol(image, Storage.alignment(element)), RefType.of(element));
    }

    public Value constantData(byte[] bytes, Type element) {
        return constantData(Image.of(bytes), element);
    }

    /** A reference to constant data that holds a value, or null unless that is a constant of up to 64 bits. */
    public @Nullable Value readOnly(Value value) {
        Attribute constant = ArithOp.constantOf(value);
        if (constant == null || Storage.size(value.type()) > Long.BYTES) {
            return null;
        }
        long bits = constant instanceof IntegerAttr integer ? integer.low() : ((FloatAttr) constant).low();
        ByteBuffer bytes =
                ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(bits);
        return constantData(Arrays.copyOf(bytes.array(), (int) Storage.size(value.type())), value.type());
    }

    /** The address of a descriptor's data. */
    public Value boxAddr(Value box) {
        return create(BoxOp.BOX_ADDR, ((BoxType) box.type()).elementRef(), box);
    }

    public void boxSetAddr(Value box, Value address) {
        execute(BoxOp.BOX_SET_ADDR, Attributes.NONE, box, coerce(address, ((BoxType) box.type()).elementRef()));
    }

    public Value boxGet(Value box, BoxField field) {
        return create(BoxOp.BOX_GET, field.type(), Attributes.of(BoxOp.FIELD, field), box);
    }

    /** A field of the dimension that an {@code i64} counts from 0. */
    public Value boxGet(Value box, BoxField field, Value dimension) {
        return create(BoxOp.BOX_GET, field.type(), Attributes.of(BoxOp.FIELD, field), box, dimension);
    }

    /** Sets a field. With assumed rank, the rank must be set before the type record. */
    public void boxSet(Value box, BoxField field, Value value) {
        execute(BoxOp.BOX_SET, Attributes.of(BoxOp.FIELD, field), box, coerce(value, field.type()));
    }

    public void boxSet(Value box, BoxField field, Value dimension, Value value) {
        execute(BoxOp.BOX_SET, Attributes.of(BoxOp.FIELD, field), box, value, dimension);
    }
}
