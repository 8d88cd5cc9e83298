package dev.jfortran.codegen.emit;

import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.ArrayValue;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.ArrayOp;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Builds and reads arrays, whether they lie in memory or are expressions. Indices count from 0. */
public final class ArrayEntities {
    private ArrayEntities() {}

    /** The extents; none for a scalar. */
    public static List<Value> extents(Entity entity) {
        if (entity instanceof ArrayPlace array) {
            return array.extents();
        }
        return entity instanceof ArrayValue array ? Builder.extentsOf(array.expression()) : List.of();
    }

    /** The lower bounds, which are 1 for anything but a whole array. */
    public static List<Value> lowerBounds(Context c, Entity entity) {
        if (entity instanceof ArrayValue value && !value.lowerBounds().isEmpty()) {
            return value.lowerBounds();
        }
        return entity instanceof ArrayPlace array ? array.lowerBounds() : ones(c, entity.rank());
    }

    /** An array with other lower bounds; a scalar itself. */
    public static Entity withLowerBounds(Entity entity, List<Value> bounds) {
        if (entity instanceof ArrayValue value) {
            return new ArrayValue(value.element(), value.expression(), bounds);
        }
        return entity instanceof ArrayPlace array ? array.withLowerBounds(bounds) : entity;
    }

    public static List<Value> ones(Context c, int rank) {
        return Collections.nCopies(rank, c.builder().i64(1));
    }

    /** The number of values from a lower to an upper bound, which is never negative. */
    public static Value extent(Context c, Value lower, Value upper) {
        Builder b = c.builder();
        return b.max(b.add(upper, b.sub(b.i64(1), lower)), b.i64(0));
    }

    /** The number of values of a triplet or of a DO loop, which is never negative. */
    public static Value extent(Context c, Value start, Value end, Value step) {
        Builder b = c.builder();
        if (Builder.isConstant(step, 1)) {
            return extent(c, start, end);
        } else if (Builder.isConstant(step, -1)) {
            return extent(c, end, start);
        }
        return b.max(b.div(b.add(b.sub(end, start), step), step), b.i64(0));
    }

    /** The array with lower bounds of 1 whose elements follow each other from an address on. */
    public static ArrayPlace contiguous(Context c, Element element, Value address, List<Value> extents) {
        Builder b = c.builder();
        Value base = b.cast(address, RefType.of(c.type(element.type())));
        return new ArrayPlace(
                element, b.contiguousView(base, extents, c.sizeOf(element)), ones(c, extents.size()), true);
    }

    /** The scalar, if there are no extents, or the contiguous array at an address. */
    public static Entity at(Context c, Element element, Value address, List<Value> extents) {
        return extents.isEmpty()
                ? new Place(element, c.builder().cast(address, RefType.of(c.type(element.type()))))
                : contiguous(c, element, address, extents);
    }

    /** The address of a scalar in memory, or of an array's first element. */
    public static Value address(Context c, Entity stored) {
        if (stored instanceof AssumedRank any) {
            return c.builder().boxAddr(any.box());
        }
        return stored instanceof ArrayPlace array ? c.builder().baseOf(array.view()) : ((Place) stored).address();
    }

    /** One element. A scalar stands for an array of any shape. */
    public static Entity element(Context c, Entity array, List<Value> indices) {
        if (array instanceof ArrayPlace stored) {
            return new Place(stored.element(), c.builder().element(stored.view(), indices));
        } else if (array instanceof ArrayValue value) {
            return wrap(value.element(), c.builder().apply(value.expression(), indices));
        }
        return array;
    }

    /** The entity for what an expression yields: a value or a reference. */
    public static Entity wrap(Element element, Value yielded) {
        return yielded.type() instanceof RefType ? new Place(element, yielded) : new Scalar(element, yielded);
    }

    /**
     * An array whose elements are computed where they are used. An element that is a {@link Place} stays one, and
     * must outlive the cleanup scope in which it is computed.
     */
    public static ArrayValue lazy(Context c, Element element, List<Value> extents, Function<List<Value>, Entity> body) {
        Value expression = c.builder()
                .elemental(
                        extents,
                        indices -> c.cleanups().scopedValue(() -> {
                            Entity result = body.apply(indices);
                            return result instanceof Place place ? place.address() : ((Scalar) result).value();
                        }));
        return new ArrayValue(element, expression);
    }

    /** An array, or a scalar broadcast to the extents, as a {@code !fortran.expr}: of values where the type allows. */
    public static Value expression(Context c, Entity entity, List<Value> extents) {
        if (entity instanceof ArrayValue value
                && !(value.element().isFirstClass() && ArrayOp.elementType(value.expression()) instanceof RefType)) {
            return value.expression();
        }
        Entity source = Scalars.read(c, entity);
        return lazy(c, entity.element(), extents, indices -> Scalars.read(c, element(c, source, indices)))
                .expression();
    }

    /** Emits code for each index, in array element order and in a cleanup scope of its own. */
    public static void forEachIndex(Context c, List<Value> extents, Consumer<List<Value>> body) {
        c.builder().forEachIndex(extents, indices -> c.cleanups().scoped(() -> body.accept(indices)));
    }

    /** Emits code for a scalar, or for each element of an array of any rank. */
    public static void forEach(Context c, Entity entity, Consumer<Entity> body) {
        if (entity instanceof AssumedRank any) {
            Descriptors.forEach(c, any, body::accept);
        } else {
            forEachIndex(c, extents(entity), indices -> body.accept(element(c, entity, indices)));
        }
    }

    /** Copies the bytes of each element to another array of the same shape, which does not overlap it. */
    public static void copy(Context c, Entity source, Entity target) {
        Builder b = c.builder();
        if (source instanceof ArrayPlace from
                && from.contiguous()
                && target instanceof ArrayPlace to
                && to.contiguous()) {
            b.copy(address(c, to), address(c, from), b.mul(b.size(to.extents()), c.sizeOf(to.element())));
            return;
        }
        forEachIndex(
                c,
                extents(target),
                indices ->
                        Scalars.copy(c, element(c, source, indices), ((Place) element(c, target, indices)).address()));
    }

    /** A copy in a temporary, which shares any allocations with the original. */
    public static Entity shallowCopy(Context c, Entity entity) {
        Entity copy = Temporaries.shaped(c, entity.element(), extents(entity));
        copy(c, entity, copy);
        return copy;
    }

    /** The entity in memory: itself if it is there, and otherwise a temporary. */
    public static Entity stored(Context c, Entity entity) {
        if (entity instanceof ArrayValue) {
            return shallowCopy(c, entity);
        }
        return entity instanceof Scalar ? Scalars.place(c, entity) : entity;
    }

    /** The array in contiguous memory, for reading: itself if that is known to hold, and otherwise a temporary. */
    public static ArrayPlace packed(Context c, Entity array) {
        return array instanceof ArrayPlace stored && stored.contiguous() ? stored : (ArrayPlace) shallowCopy(c, array);
    }

    /** Whether the elements of an array in memory follow each other with no gaps. */
    public static Value isContiguous(Context c, Entity array) {
        Builder b = c.builder();
        if (array instanceof AssumedRank any) {
            return b.compare(Comparison.NE, b.callValue(RuntimeEntry.DESCRIPTOR_IS_CONTIGUOUS, any.box()), 0);
        }
        if (!(array instanceof ArrayPlace stored) || stored.contiguous()) {
            return b.bool(true);
        }
        List<Value> strides = b.stridesOf(stored.view());
        Value expected = c.sizeOf(stored.element());
        Value result = b.bool(true);
        for (int i = 0; i < strides.size(); i++) {
            Value extent = stored.extents().get(i);
            Value fits = b.or(b.compare(Comparison.EQ, strides.get(i), expected), b.compare(Comparison.EQ, extent, 1));
            result = b.and(result, fits);
            expected = b.binary(ArithOp.MULI, expected, extent);
        }
        return result;
    }
}
