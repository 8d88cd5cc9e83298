package dev.jfortran.codegen.intrinsic.array;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.data.Characters;
import dev.jfortran.codegen.data.Elementwise;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.reference.OptionalArgument;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** CSHIFT and EOSHIFT, which map the indices of the result to those of the argument. */
final class Shifts {
    private final Context c;
    private final Builder b;
    private final Entity array;
    private final Entity shifts;
    private final Dimension dimension;
    private final List<Value> extents;
    private final Value length;

    private Shifts(Invocation call, int dimArgument) {
        this.c = call.context();
        this.b = call.builder();
        this.array = call.data(0);
        this.shifts = call.data(1);
        this.dimension = Dimension.of(call, dimArgument, array.rank());
        this.extents = ArrayEntities.extents(array);
        this.length = dimension.item(extents);
    }

    static Entity cshift(Invocation call) {
        return new Shifts(call, 2).circular();
    }

    static Entity eoshift(Invocation call) {
        Shifts shifts = new Shifts(call, 3);
        return shifts.endOff(shifts.boundary(call.optional(2)));
    }

    private Entity circular() {
        Entity amounts = amounts(shift -> b.rem(shift, b.max(length, b.i64(1))));
        return ArrayEntities.lazy(c, array.element(), extents, indices -> {
            List<Value> line = dimension.others(indices);
            Value shift = Operands.load(c, amounts, line);
            Value index = b.add(dimension.item(indices), shift);
            Value wrapped = b.add(index, b.select(b.compare(Comparison.LT, shift, 0), length, b.neg(length)));
            return ArrayEntities.element(c, array, dimension.join(line, b.select(isWithin(index), index, wrapped)));
        });
    }

    private Entity endOff(Entity boundary) {
        Entity amounts = amounts(shift -> b.max(b.min(shift, length), b.neg(length)));
        return ArrayEntities.lazy(c, array.element(), extents, indices -> {
            List<Value> line = dimension.others(indices);
            Value index = b.add(dimension.item(indices), Operands.load(c, amounts, line));
            return Operands.choose(
                    c,
                    isWithin(index),
                    () -> ArrayEntities.element(c, array, dimension.join(line, index)),
                    () -> ArrayEntities.element(c, boundary, line));
        });
    }

    /** The shifts, each brought within the length in either direction. */
    private Entity amounts(UnaryOperator<Value> limited) {
        return Operands.reusable(
                c,
                Elementwise.mapValues(
                        c,
                        new DataType.IntegerType(Long.BYTES),
                        List.of(shifts),
                        shift -> limited.apply(b.convert(shift.get(0), IntegerType.I64))));
    }

    private Value isWithin(Value index) {
        return b.compare(Comparison.UNSIGNED_LT, index, length);
    }

    private Entity boundary(@Nullable OptionalArgument given) {
        if (given != null && given.isCertain()) {
            return Operands.reusable(c, given.entity());
        }
        Element element = array.element();
        Entity otherwise;
        if (element.isFirstClass()) {
            otherwise = new Scalar(element, b.zero(c.module().valueType(element.type())));
        } else if (element.isCharacter()) {
            Place blanks = Temporaries.scalar(c, element);
            Characters.pad(c, blanks);
            otherwise = blanks;
        } else {
            // A derived type has no default, so its boundary must be there.
            return Operands.reusable(c, requireNonNull(given).entity());
        }
        return given == null ? otherwise : Operands.orElse(c, given, otherwise, dimension.others(extents));
    }
}
