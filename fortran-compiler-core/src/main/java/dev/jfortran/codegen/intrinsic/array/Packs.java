package dev.jfortran.codegen.intrinsic.array;

import dev.jfortran.codegen.data.Elementwise;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.reference.OptionalArgument;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import java.util.List;

/** PACK and UNPACK, in one pass over the mask. */
final class Packs {
    private Packs() {}

    /** The temporary has room for all elements. The pages that are not needed are never touched. */
    static Entity pack(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        Entity array = call.data(0);
        Entity mask = Scalars.read(c, call.data(1));
        OptionalArgument vector = call.optional(2);
        List<Value> extents = Elementwise.extents(List.of(array, mask));
        Value padded = vector == null
                ? b.i64(0)
                : b.select(
                        vector.present(), ArrayEntities.extents(vector.entity()).get(0), b.i64(0));
        ArrayPlace room = Temporaries.array(c, array.element(), List.of(b.max(b.size(extents), padded)));
        // Storing every element, and advancing only past the selected ones, needs no branch.
        boolean storesAll = array.element().isFirstClass() && Operands.isCheap(array);
        Value count = forEachCounting(
                c,
                mask,
                extents,
                (selected, indices, next) -> b.ifThen(
                        storesAll ? b.bool(true) : selected,
                        () -> Lifetimes.construct(
                                c, ArrayEntities.element(c, room, next), ArrayEntities.element(c, array, indices))));
        if (vector != null) {
            b.forLoop(
                    count,
                    padded,
                    b.i64(1),
                    i -> Lifetimes.construct(
                            c,
                            ArrayEntities.element(c, room, List.of(i)),
                            ArrayEntities.element(c, vector.entity(), List.of(i))));
        }
        Entity result = ArrayEntities.contiguous(
                c,
                array.element(),
                ArrayEntities.address(c, room),
                Operands.resultExtents(
                        call, List.of(vector == null ? count : b.select(vector.present(), padded, count))));
        Lifetimes.releaseLater(c, result);
        return result;
    }

    static Entity unpack(Invocation call) {
        Context c = call.context();
        Entity vector = call.data(0);
        Entity mask = call.data(1);
        Entity field = Lifetimes.lasting(Scalars.read(c, call.data(2)));
        ArrayPlace result = Temporaries.array(c, vector.element(), ArrayEntities.extents(mask));
        forEachCounting(
                c,
                mask,
                result.extents(),
                (selected, indices, next) -> Lifetimes.construct(
                        c,
                        ArrayEntities.element(c, result, indices),
                        Operands.choose(
                                c,
                                selected,
                                () -> ArrayEntities.element(c, vector, next),
                                () -> ArrayEntities.element(c, field, indices))));
        Lifetimes.releaseLater(c, result);
        return result;
    }

    /** Code for one element of a mask. {@code next} holds the number of true elements before it. */
    private interface Step {
        void emit(Value selected, List<Value> indices, List<Value> next);
    }

    /** Gives the number of true elements. */
    private static Value forEachCounting(Context c, Entity mask, List<Value> extents, Step step) {
        Builder b = c.builder();
        return b.forEachIndex(extents, List.of(b.i64(0)), (indices, count) -> {
                    Value selected = Operands.load(c, mask, indices);
                    step.emit(selected, indices, count);
                    return List.of(b.add(count.get(0), b.convert(selected, IntegerType.I64)));
                })
                .get(0);
    }
}
