package dev.jfortran.codegen.intrinsic.object;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** SIZE, SHAPE, LBOUND and UBOUND. The last extent of an assumed-size array is -1, as assumed rank wants it. */
public final class Bounds {
    private final Invocation call;
    private final Builder b;
    private final Entity array;

    /** Whether the lower bounds in an assumed-rank array's descriptor are its own. They are 1 otherwise. */
    private final boolean keepsBounds;

    private Bounds(Invocation call) {
        Entity subject = call.context().lower(call.argument(0));
        this.call = call;
        this.b = call.builder();
        this.array = Indirects.data(call.context(), subject);
        this.keepsBounds = subject instanceof Indirect;
    }

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "size" -> call -> new Bounds(call).size();
            case "shape" -> call -> new Bounds(call).report(Bounds::extent);
            case "lbound" -> call -> new Bounds(call).report(Bounds::lower);
            case "ubound" -> call -> new Bounds(call).report(Bounds::upper);
            default -> null;
        };
    }

    /** The number of elements of an entity of any rank. */
    static Value size(Builder b, Entity entity) {
        if (entity instanceof AssumedRank any) {
            return b.forLoop(
                            b.boxGet(any.box(), BoxField.RANK),
                            List.of(b.i64(1)),
                            (i, size) -> List.of(b.mul(size.get(0), b.boxGet(any.box(), BoxField.EXTENT, i))))
                    .get(0);
        }
        return b.size(ArrayEntities.extents(entity));
    }

    private Entity size() {
        if (!call.has(1)) {
            return call.result(size(b, array));
        }
        Value dim = call.scalarOr(1, b.i64(0));
        return call.result(b.ifValue(
                b.compare(Comparison.EQ, dim, 0), () -> size(b, array), () -> ofDimension(Bounds::extent, dim)));
    }

    /** What an inquiry tells of a dimension, from its declared lower bound and its extent. */
    private interface Property {
        Value of(Builder b, Value lower, Value extent);
    }

    private static Value extent(Builder b, Value lower, Value extent) {
        return extent;
    }

    private static Value lower(Builder b, Value lower, Value extent) {
        return Builder.isConstant(lower, 1) ? lower : b.select(b.compare(Comparison.EQ, extent, 0), b.i64(1), lower);
    }

    private static Value upper(Builder b, Value lower, Value extent) {
        return b.add(extent, b.add(lower(b, lower, extent), -1));
    }

    private Entity report(Property property) {
        if (DataTypes.rank(call.type()) == 0) {
            return call.result(ofDimension(property, call.index(1)));
        } else if (array instanceof AssumedRank any) {
            return ArrayEntities.lazy(
                    call.context(),
                    Element.of(call.type()),
                    List.of(b.boxGet(any.box(), BoxField.RANK)),
                    indices -> call.result(fromDescriptor(property, any.box(), indices.get(0))));
        }
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < array.rank(); i++) {
            values.add(ofKnownDimension(property, i));
        }
        return call.result(values);
    }

    private Value ofDimension(Property property, Value dim) {
        if (array instanceof AssumedRank any) {
            return fromDescriptor(property, any.box(), b.add(dim, -1));
        }
        OptionalLong known = Builder.constantValue(dim);
        if (known.isPresent() && known.getAsLong() >= 1 && known.getAsLong() <= array.rank()) {
            return ofKnownDimension(property, (int) known.getAsLong() - 1);
        }
        return call.choose(dim, array.rank(), i -> ofKnownDimension(property, i));
    }

    private Value ofKnownDimension(Property property, int dimension) {
        return property.of(
                b,
                ArrayEntities.lowerBounds(call.context(), array).get(dimension),
                ArrayEntities.extents(array).get(dimension));
    }

    private Value fromDescriptor(Property property, Value box, Value dimension) {
        return property.of(
                b,
                keepsBounds ? b.boxGet(box, BoxField.LOWER, dimension) : b.i64(1),
                b.boxGet(box, BoxField.EXTENT, dimension));
    }
}
