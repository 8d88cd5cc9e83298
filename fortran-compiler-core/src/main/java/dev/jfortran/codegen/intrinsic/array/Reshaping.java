package dev.jfortran.codegen.intrinsic.array;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.call.Packing;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.reference.OptionalArgument;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** TRANSPOSE, SPREAD and RESHAPE, which map the indices of the result to those of the argument. */
final class Reshaping {
    private Reshaping() {}

    static Entity transpose(Invocation call) {
        Context c = call.context();
        Entity matrix = call.data(0);
        return ArrayEntities.lazy(
                c,
                matrix.element(),
                exchanged(ArrayEntities.extents(matrix)),
                indices -> ArrayEntities.element(c, matrix, exchanged(indices)));
    }

    private static List<Value> exchanged(List<Value> pair) {
        return List.of(pair.get(1), pair.get(0));
    }

    static Entity spread(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        Entity source = Operands.reusable(c, call.data(0));
        Dimension dimension = Dimension.of(call, 1, source.rank() + 1);
        List<Value> extents = dimension.join(ArrayEntities.extents(source), b.max(call.index(2), b.i64(0)));
        return ArrayEntities.lazy(
                c, source.element(), extents, indices -> ArrayEntities.element(c, source, dimension.others(indices)));
    }

    static Entity reshape(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        Entity source = flattened(c, call.data(0));
        Entity shape = call.data(1);
        List<Value> given = new ArrayList<>();
        for (int i = 0; i < DataTypes.rank(call.type()); i++) {
            given.add(b.max(Operands.index(c, shape, List.of(b.i64(i))), b.i64(0)));
        }
        List<Value> extents = Operands.resultExtents(call, given);
        List<Value> steps = steps(call, extents);
        Value available = ArrayEntities.extents(source).get(0);
        OptionalArgument pad = call.optional(2);
        Value padding =
                pad == null ? b.i64(0) : b.select(pad.present(), b.size(ArrayEntities.extents(pad.entity())), b.i64(0));
        c.failIf(
                b.and(b.compare(Comparison.GT, b.size(extents), available), b.compare(Comparison.EQ, padding, 0)),
                "RESHAPE has too few elements for its shape");
        return ArrayEntities.lazy(c, source.element(), extents, indices -> {
            Value position = position(b, indices, steps);
            Supplier<Entity> own = () -> ArrayEntities.element(c, source, List.of(position));
            return pad == null
                    ? own.get()
                    : Operands.choose(
                            c,
                            b.compare(Comparison.LT, position, available),
                            own,
                            () -> cyclic(c, pad.entity(), b.sub(position, available)));
        });
    }

    /** The elements in array element order, as a vector. */
    private static Entity flattened(Context c, Entity array) {
        if (array.rank() == 1) {
            return array;
        }
        Entity packed;
        if (array instanceof ArrayPlace stored && stored.contiguous()) {
            packed = array;
        } else if (array instanceof ArrayPlace stored
                && c.module().traits().isPlain(array.element().type())) {
            packed = Packing.forReading(c, stored);
        } else {
            packed = Lifetimes.deepCopy(c, array);
        }
        return ArrayEntities.contiguous(
                c,
                array.element(),
                ArrayEntities.address(c, packed),
                List.of(c.builder().size(ArrayEntities.extents(array))));
    }

    /** How many elements of the source each subscript of the result advances by, given ORDER. */
    private static List<Value> steps(Invocation call, List<Value> extents) {
        Context c = call.context();
        Builder b = call.builder();
        List<Value> steps = new ArrayList<>(Collections.nCopies(extents.size(), b.i64(0)));
        OptionalArgument order = call.optional(3);
        Value step = b.i64(1);
        Value seen = b.i64(0);
        for (int i = 0; i < extents.size(); i++) {
            List<Value> at = List.of(b.i64(i));
            Value natural = b.i64(i + 1L);
            Value dimension = order == null
                    ? natural
                    : b.ifValue(order.present(), () -> Operands.index(c, order.entity(), at), () -> natural);
            Value extent = b.i64(0);
            for (int d = 0; d < extents.size(); d++) {
                Value isNext = b.compare(Comparison.EQ, dimension, d + 1L);
                steps.set(d, b.select(isNext, step, steps.get(d)));
                extent = b.select(isNext, extents.get(d), extent);
                seen = b.or(seen, b.select(isNext, b.i64(1L << d), b.i64(0)));
            }
            step = b.mul(step, extent);
        }
        c.failIf(
                b.compare(Comparison.NE, seen, (1L << extents.size()) - 1),
                "the ORDER of RESHAPE is not a permutation");
        return steps;
    }

    private static Value position(Builder b, List<Value> indices, List<Value> steps) {
        Value position = b.i64(0);
        for (int i = indices.size() - 1; i >= 0; i--) {
            position = b.add(position, b.mul(indices.get(i), steps.get(i)));
        }
        return position;
    }

    /** The element at a position in endless copies of an array. */
    private static Entity cyclic(Context c, Entity array, Value position) {
        Builder b = c.builder();
        List<Value> indices = new ArrayList<>();
        Value rest = position;
        for (Value extent : ArrayEntities.extents(array)) {
            Value divisor = b.max(extent, b.i64(1));
            indices.add(b.rem(rest, divisor));
            rest = b.div(rest, divisor);
        }
        return ArrayEntities.element(c, array, indices);
    }
}
