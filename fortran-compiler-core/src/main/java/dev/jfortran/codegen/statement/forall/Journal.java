package dev.jfortran.codegen.statement.forall;

import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.ArrayValue;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.Aliasing;
import dev.jfortran.mlir.dialect.fortran.ArrayOp;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.DescriptorLayout;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps values and locations for each iteration of one loop nest, to give them back in the same order later. They lie
 * in one buffer on the heap, which grows, as neither their number nor their sizes are known beforehand.
 */
final class Journal implements Iterations {
    private static final long ALIGNMENT = 16;
    private static final long FIRST_CAPACITY = 1024;

    private final Context c;
    private final Builder b;
    private final Value buffer;
    private final Value capacity;
    private final Value length;
    private final Value position;
    private final Map<SymbolRef, Supplier<Entity>> indices = new LinkedHashMap<>();
    private final List<Supplier<Entity>> readers = new ArrayList<>();

    private Journal(Context c) {
        this.c = c;
        this.b = c.builder();
        this.buffer = b.alloca(RefType.BYTES, "journal");
        this.capacity = b.alloca(IntegerType.I64, "");
        this.length = b.alloca(IntegerType.I64, "");
        this.position = b.alloca(IntegerType.I64, "");
        b.store(b.zero(RefType.BYTES), buffer);
        b.store(b.i64(0), capacity);
        b.store(b.i64(0), length);
        c.cleanups().add(() -> b.call(RuntimeEntry.FREE, b.load(buffer)));
    }

    /** Goes through iterations now, and keeps the values of these indices and whatever the code asks for. */
    static Journal of(Context c, Iterations source, List<SymbolRef> indices, BiConsumer<Journal, List<Entity>> code) {
        Journal journal = new Journal(c);
        source.forEach(given -> {
            for (SymbolRef index : indices) {
                journal.indices.put(index, journal.value(NamedVariables.entity(c, index)));
            }
            code.accept(journal, given);
        });
        return journal;
    }

    @Override
    public void forEach(Consumer<List<Entity>> body) {
        b.store(b.i64(0), position);
        b.whileLoop(
                () -> b.compare(Comparison.LT, b.load(position), b.load(length)),
                () -> c.cleanups().scoped(() -> {
                    indices.forEach((index, reader) -> c.variables().bind(index, reader.get()));
                    List<Entity> kept = new ArrayList<>();
                    readers.forEach(reader -> kept.add(reader.get()));
                    body.accept(kept);
                }));
    }

    /** Keeps a copy. One that has allocatable components can be given back only once. */
    void keepValue(Entity value) {
        readers.add(value(value));
    }

    /** Keeps the way to a variable. */
    void keepLocation(Entity variable) {
        readers.add(location(variable));
    }

    /** Keeps a pointer like the given one, and gives it, to be set before anything else is kept. */
    Indirect keepPointer(Indirect model) {
        Supplier<Element> element = element(model.element());
        Value bytes = b.i64(DescriptorLayout.size(model.rank()));
        Type type = model.storage().type();
        readers.add(() -> indirect(model, element.get(), b.cast(next(bytes), type)));
        return model.withStorage(b.cast(append(bytes), type));
    }

    private Supplier<Entity> value(Entity value) {
        if (value instanceof Scalar scalar) {
            Supplier<Value> number = save(scalar.value());
            return () -> new Scalar(scalar.element(), number.get());
        }
        Supplier<Element> element = element(value.element());
        Supplier<List<Value>> extents = save(ArrayEntities.extents(value));
        Supplier<List<Value>> lowerBounds = save(ArrayEntities.lowerBounds(c, value));
        Shapes shape = Shapes.of(c, value);
        Lifetimes.construct(c, shape.at(c, append(shape.bytes(c))), value);
        return () -> {
            Element keptElement = element.get();
            List<Value> keptExtents = extents.get();
            List<Value> keptBounds = lowerBounds.get();
            Entity copy = ArrayEntities.at(
                    c, keptElement, next(b.mul(b.size(keptExtents), c.sizeOf(keptElement))), keptExtents);
            Lifetimes.releaseLater(c, copy);
            return copy instanceof ArrayPlace array ? array.withLowerBounds(keptBounds) : copy;
        };
    }

    private Supplier<Entity> location(Entity variable) {
        Supplier<Element> element = element(variable.element());
        if (variable instanceof Indirect indirect) {
            Supplier<Value> storage = save(indirect.storage());
            return () -> indirect(indirect, element.get(), storage.get());
        } else if (variable instanceof ArrayValue scattered) {
            return addresses(scattered, element);
        }
        Supplier<Value> address = save(ArrayEntities.address(c, variable));
        if (!(variable instanceof ArrayPlace array)) {
            return () -> new Place(element.get(), address.get());
        }
        Supplier<List<Value>> extents = save(array.extents());
        Supplier<List<Value>> strides = save(b.stridesOf(array.view()));
        return () -> new ArrayPlace(
                element.get(),
                b.view(address.get(), extents.get(), strides.get()),
                ArrayEntities.ones(c, array.rank()),
                array.contiguous());
    }

    /** A section with vector subscripts is kept as the address of each element. */
    private Supplier<Entity> addresses(ArrayValue scattered, Supplier<Element> element) {
        List<Value> shape = ArrayEntities.extents(scattered);
        Supplier<List<Value>> extents = save(shape);
        Type slot = RefType.of(ArrayOp.elementType(scattered.expression()));
        Value size = b.i64(Long.BYTES);
        Value table = b.contiguousView(b.cast(append(b.mul(b.size(shape), size)), slot), shape, size);
        b.forEachIndex(shape, at -> b.store(b.apply(scattered.expression(), at), b.element(table, at)));
        return () -> {
            Element keptElement = element.get();
            List<Value> keptShape = extents.get();
            Value kept = b.contiguousView(b.cast(next(b.mul(b.size(keptShape), size)), slot), keptShape, size);
            return new ArrayValue(keptElement, b.valuesOf(kept));
        };
    }

    private static Indirect indirect(Indirect model, Element element, Value storage) {
        return new Indirect(element, model.rank(), storage, model.name(), model.pointer(), model.contiguous(), false);
    }

    private Supplier<Element> element(Element element) {
        Supplier<@Nullable Value> characters = saveIfAny(element.length());
        Supplier<@Nullable Value> typeRecord = saveIfAny(element.typeRecord());
        Supplier<@Nullable Value> size = saveIfAny(element.size());
        return () -> new Element(element.type(), characters.get(), typeRecord.get(), size.get());
    }

    private Supplier<@Nullable Value> saveIfAny(@Nullable Value value) {
        Supplier<Value> saved = value == null ? null : save(value);
        return () -> saved == null ? null : saved.get();
    }

    private Supplier<List<Value>> save(List<Value> values) {
        List<Supplier<Value>> saved = new ArrayList<>();
        values.forEach(value -> saved.add(save(value)));
        return () -> {
            List<Value> kept = new ArrayList<>();
            saved.forEach(each -> kept.add(each.get()));
            return kept;
        };
    }

    /** Gives the code that reads the value back. Such codes must run in the order in which they were made. */
    private Supplier<Value> save(Value value) {
        if (ArithOp.constantOf(value) != null) {
            return () -> value;
        }
        Value bytes = b.i64(dev.jfortran.mlir.dialect.fortran.Storage.size(value.type()));
        b.store(value, b.cast(append(bytes), RefType.of(value.type())));
        return () -> b.load(value.type(), next(bytes));
    }

    /** Room at the end, whose address holds until more is appended. */
    private Value append(Value bytes) {
        Value start = advance(length, bytes);
        Value needed = b.load(length);
        b.ifThen(b.compare(Comparison.GT, needed, b.load(capacity)), () -> {
            Value larger = b.max(b.mul(needed, 2), b.i64(FIRST_CAPACITY));
            b.store(larger, capacity);
            b.store(b.callValue(RuntimeEntry.REALLOCATE, b.load(buffer), larger, c.where()), buffer);
        });
        return at(start);
    }

    private Value next(Value bytes) {
        return at(advance(position, bytes));
    }

    /** Moves a cursor past an item, and gives where it was. No item is empty, so that no iteration is lost. */
    private Value advance(Value cursor, Value bytes) {
        Value start = b.load(cursor);
        b.store(b.add(start, b.and(b.add(b.max(bytes, b.i64(1)), ALIGNMENT - 1), b.i64(-ALIGNMENT))), cursor);
        return start;
    }

    private Value at(Value offset) {
        return b.declare(b.offset(b.load(buffer), offset, IntegerType.I8), "journal", Aliasing.LOCAL);
    }
}
