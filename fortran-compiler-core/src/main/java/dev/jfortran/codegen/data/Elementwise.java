package dev.jfortran.codegen.data;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Applies a scalar operation to operands of which any may be arrays of one shape. */
public final class Elementwise {
    private Elementwise() {}

    /**
     * An operation whose result fits an SSA value, or is a {@link Place} that outlives the operation. Scalar operands
     * are read once, before any element.
     */
    public static Entity map(
            Context c, Element result, List<Entity> operands, Function<List<Entity>, Entity> operation) {
        List<Value> extents = extents(operands);
        if (extents.isEmpty()) {
            return operation.apply(operands);
        }
        List<Entity> read = new ArrayList<>(operands.size());
        for (Entity operand : operands) {
            read.add(Scalars.read(c, operand));
        }
        return ArrayEntities.lazy(c, result, extents, indices -> operation.apply(elements(c, read, indices)));
    }

    /** An operation from numbers and logicals to one of these. */
    public static Entity mapValues(
            Context c, DataType result, List<Entity> operands, Function<List<Value>, Value> operation) {
        Element element = Element.of(result);
        return map(c, element, operands, scalars -> {
            List<Value> values = new ArrayList<>(scalars.size());
            for (Entity scalar : scalars) {
                values.add(Scalars.load(c, scalar));
            }
            return new Scalar(element, operation.apply(values));
        });
    }

    /** An operation that writes each result, such as a string, to raw storage in a temporary. */
    public static Entity build(
            Context c, Element result, List<Entity> operands, BiConsumer<Place, List<Entity>> operation) {
        return fill(
                c,
                result,
                extents(operands),
                (target, indices) -> operation.accept(target, elements(c, operands, indices)));
    }

    /** A temporary whose raw elements are written in turn. Those that a WHERE leaves out are zero. */
    public static Entity fill(
            Context c, Element result, List<Value> extents, BiConsumer<Place, List<Value>> operation) {
        Builder b = c.builder();
        Entity mask = c.controlMasks().current();
        Entity temporary = Temporaries.shaped(c, result, extents);
        ArrayEntities.forEachIndex(c, extents, indices -> {
            Place target = (Place) ArrayEntities.element(c, temporary, indices);
            b.ifElse(
                    mask == null ? b.bool(true) : Scalars.load(c, ArrayEntities.element(c, mask, indices)),
                    () -> c.cleanups().scoped(() -> operation.accept(target, indices)),
                    () -> b.fill(target.address(), b.constant(IntegerType.I8, 0), c.sizeOf(result)));
        });
        return temporary;
    }

    /** The common shape, with constant extents where any operand has them; empty if all are scalars. */
    public static List<Value> extents(List<Entity> operands) {
        List<Value> common = new ArrayList<>();
        for (Entity operand : operands) {
            List<Value> extents = ArrayEntities.extents(operand);
            for (int i = 0; i < extents.size(); i++) {
                if (i == common.size()) {
                    common.add(extents.get(i));
                } else if (Builder.constantValue(extents.get(i)).isPresent()) {
                    common.set(i, extents.get(i));
                }
            }
        }
        return common;
    }

    private static List<Entity> elements(Context c, List<Entity> operands, List<Value> indices) {
        List<Entity> elements = new ArrayList<>(operands.size());
        for (Entity operand : operands) {
            elements.add(ArrayEntities.element(c, operand, indices));
        }
        return elements;
    }
}
