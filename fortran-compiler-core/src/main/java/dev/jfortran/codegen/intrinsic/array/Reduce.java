package dev.jfortran.codegen.intrinsic.array;

import dev.jfortran.codegen.call.Actual;
import dev.jfortran.codegen.call.Callee;
import dev.jfortran.codegen.call.Calls;
import dev.jfortran.codegen.data.Assignments;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.reference.OptionalArgument;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** REDUCE. The operation is always applied from left to right, which suits any ORDERED. */
final class Reduce {
    private final Context c;
    private final Builder b;
    private final Entity array;
    private final Element element;
    private final Callee operation;
    private final Entity mask;
    private final @Nullable OptionalArgument identity;

    private Reduce(Invocation call) {
        this.c = call.context();
        this.b = call.builder();
        this.array = Assignments.asDeclared(c, call.data(0));
        this.element = array.element();
        this.operation = Callee.lower(c, call.argument(1), List.of());
        this.mask = Operands.mask(call, 3, ArrayEntities.extents(array));
        this.identity = call.optional(4);
    }

    static Entity lower(Invocation call) {
        Reduce reduce = new Reduce(call);
        return reduce.along(call.has(2) ? Dimension.of(call, 2, reduce.array.rank()) : null);
    }

    private Entity along(@Nullable Dimension dimension) {
        List<Value> extents = ArrayEntities.extents(array);
        List<Value> shape = dimension == null ? List.of() : dimension.others(extents);
        Entity results = Temporaries.shaped(c, element, shape);
        ArrayEntities.forEachIndex(c, shape, line -> {
            Place total = (Place) ArrayEntities.element(c, results, line);
            Value started = b.forEachIndex(
                            dimension == null ? extents : List.of(dimension.item(extents)),
                            List.of(b.bool(false)),
                            (position, state) -> List.of(step(
                                    total,
                                    state.get(0),
                                    dimension == null ? position : dimension.join(line, position.get(0)))))
                    .get(0);
            b.ifThen(b.not(started), () -> c.cleanups().scoped(() -> useIdentity(total)));
        });
        Lifetimes.releaseLater(c, results);
        return results;
    }

    /** Gives whether the total has a value afterwards. */
    private Value step(Place total, Value started, List<Value> indices) {
        Value selected = Operands.load(c, mask, indices);
        b.ifThen(selected, () -> {
            Entity next = ArrayEntities.element(c, array, indices);
            b.ifElse(
                    started,
                    () -> c.cleanups()
                            .scoped(() -> Assignments.assignScalar(
                                    c,
                                    total,
                                    Calls.of(c, operation, List.of(Actual.value(total), Actual.value(next)))
                                            .function())),
                    () -> Lifetimes.construct(c, total, next));
        });
        return b.or(started, selected);
    }

    private void useIdentity(Place total) {
        c.failIf(identity == null ? b.bool(true) : b.not(identity.present()), "REDUCE has no elements and no IDENTITY");
        if (identity != null) {
            Lifetimes.construct(c, total, Lifetimes.lasting(identity.entity()));
        }
    }
}
