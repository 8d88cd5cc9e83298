package dev.jfortran.codegen.data;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.emit.TypeHelper;
import dev.jfortran.codegen.emit.TypeTraits;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.ArrayValue;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Assignment;
import dev.jfortran.mlir.builder.Builder;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Intrinsic assignment. */
public final class Assignments {
    private Assignments() {}

    /** A copy of a logical variable keeps all its bits, because old code holds text and bytes in LOGICAL*1. */
    public static void lower(Context c, StmtOp.Assignment op) {
        AssignmentTarget variable = new AssignmentTarget(c, op.target());
        Entity source = c.lower(op.value(), variable);
        if (variable.holds(source)) {
            return;
        }
        boolean isLogicalCopy = (source instanceof Place || source instanceof ArrayPlace)
                && source.element().type() instanceof DataType.LogicalType logical
                && logical.equals(DataTypes.element(op.target().type()));
        Entity value = isLogicalCopy ? source : Scalars.read(c, source);
        Entity target = variable.entity();
        if (isLogicalCopy && (target instanceof Place || target instanceof ArrayPlace)) {
            assign(c, asInteger(target), asInteger(value));
        } else if (target.rank() > 0 && target.element().isFirstClass() && hasShapeOf(c, op.value(), op.target())) {
            assign(c, Indirects.data(c, target), value);
        } else if (!(op.value() instanceof ExprOp.FunctionCall && Replacement.takeElements(c, target, value))) {
            assign(c, target, value);
        }
    }

    /** Whether a variable is itself an operand, as in {@code a = b + a}, and so needs no new allocation. */
    private static boolean hasShapeOf(Context c, ExprOp value, ExprOp variable) {
        if (c.controlMasks().isElemental(value)) {
            for (NodeOp child : value.children()) {
                if (child instanceof ExprOp operand
                        && ((isSame(operand, variable) && !mayBeAbsent(value, operand))
                                || hasShapeOf(c, operand, variable))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** An unallocated variable may stand for an optional argument. No elemental intrinsic's first is one. */
    @SuppressWarnings("ReferenceEquality") // The place of the node counts.
    private static boolean mayBeAbsent(ExprOp parent, ExprOp operand) {
        return parent instanceof ExprOp.FunctionCall
                || (parent instanceof ExprOp.IntrinsicCall && parent.children().get(0) != operand);
    }

    private static boolean isSame(ExprOp first, ExprOp second) {
        if (first instanceof ExprOp.ComponentRef one && second instanceof ExprOp.ComponentRef other) {
            return one.component().equals(other.component()) && isSame(one.base(), other.base());
        }
        return first instanceof ExprOp.Var one
                && second instanceof ExprOp.Var other
                && one.variable().equals(other.variable());
    }

    private static Entity asInteger(Entity logical) {
        Element bits = Element.of(
                new DataType.IntegerType(DataTypes.kind(logical.element().type())));
        return logical instanceof ArrayPlace array
                ? new ArrayPlace(bits, array.view(), array.lowerBounds(), array.contiguous())
                : new Place(bits, ((Place) logical).address());
    }

    /** Assigns, and reallocates the target where it is a whole allocatable. */
    public static void assign(Context c, Entity target, Entity value) {
        if (!(target instanceof Indirect allocatable) || allocatable.pointer()) {
            assignInPlace(c, Indirects.data(c, target), Indirects.data(c, value), null);
        } else {
            Replacement.assign(c, allocatable, value);
        }
    }

    /**
     * Assigns to a variable that keeps its storage.
     *
     * @param mask if not null, a logical array that tells which elements are evaluated and assigned
     */
    public static void assignInPlace(Context c, Entity target, Entity value, @Nullable Entity mask) {
        if (target.rank() == 0) {
            assignScalar(c, (Place) target, value);
        } else if (mask == null && target instanceof ArrayPlace array && isFinalizedAsWhole(c, array)) {
            Entity copy = Temporaries.array(c, array.element(), array.extents());
            Lifetimes.construct(c, copy, asDeclared(c, value), c.builder().bool(true));
            Lifetimes.vacateFor(c, array, copy);
            ArrayEntities.copy(c, copy, array);
        } else {
            assignElements(c, target, value, mask, (to, from) -> assignScalar(c, to, from));
        }
    }

    private static boolean isFinalizedAsWhole(Context c, ArrayPlace array) {
        TypeTraits traits = c.module().traits();
        return array.element().type() instanceof DataType.DerivedType derived
                && traits.hasFinalSubroutine(derived.definition())
                && !traits.has(derived, TypeTraits.Trait.DEFINED_ASSIGNMENT);
    }

    /** Gives each element of an array its value by any means, as if the whole value were evaluated first. */
    public static void assignElements(
            Context c, Entity target, Entity value, @Nullable Entity mask, BiConsumer<Place, Entity> store) {
        List<Value> extents = ArrayEntities.extents(target);
        Element from = value.element();
        Assignment assignment = Assignment.of(
                        ArrayEntities.expression(c, value, extents),
                        target instanceof ArrayPlace array ? array.view() : ((ArrayValue) target).expression(),
                        c.sizeOf(from),
                        (source, address) -> c.cleanups()
                                .scoped(() -> store.accept(
                                        new Place(target.element(), address), ArrayEntities.wrap(from, source))))
                .where(mask == null ? null : ArrayEntities.expression(c, mask, extents));
        if (c.module().traits().needsDestruction(from.type())) {
            assignment = assignment.saving(
                    (source, raw) -> Lifetimes.construct(c, new Place(from, raw), new Place(from, source)),
                    saved -> Lifetimes.release(c, new Place(from, saved)));
        }
        c.builder().assign(assignment);
    }

    /** Assigns one scalar to another, which it may overlap. */
    public static void assignScalar(Context c, Place target, Entity value) {
        Element element = target.element().declared();
        if (element.isFirstClass()) {
            Scalars.store(c, Scalars.load(c, value), target.address());
        } else if (element.isCharacter()) {
            Characters.assign(c, target, (Place) value);
        } else if (c.module().traits().isPlain(element.type())) {
            c.builder().copy(target.address(), ((Place) value).address(), c.sizeOf(element));
        } else if (value instanceof Place result && result.expiring() && isMovable(c, result.element())) {
            Lifetimes.destroy(c, new Place(element, target.address()));
            Lifetimes.construct(c, target, result);
        } else {
            Lifetimes.withHelper(
                    c,
                    element,
                    TypeHelper.ASSIGN,
                    call -> call.accept(List.of(target.address(), ((Place) value).address())));
        }
    }

    /** Fills raw elements, from a position on, with a value of an array constructor. Gives the position after them. */
    public static Value append(
            Context c, Element element, Value base, Value position, Entity value, boolean assigning) {
        Builder b = c.builder();
        List<Value> extents = ArrayEntities.extents(value);
        Value address = b.offset(base, b.mul(position, c.sizeOf(element)), c.type(element.type()));
        Entity slots = ArrayEntities.at(c, element, address, extents);
        if (element.isCharacter()) {
            ArrayEntities.forEachIndex(
                    c,
                    extents,
                    indices -> Characters.assign(c, (Place) ArrayEntities.element(c, slots, indices), (Place)
                            ArrayEntities.element(c, value, indices)));
        } else {
            Lifetimes.construct(c, slots, asDeclared(c, value), b.bool(assigning));
        }
        return b.add(position, b.size(extents));
    }

    /** Whether assignment may take an expiring value's allocations with no procedure of the user's noticing. */
    static boolean isMovable(Context c, Element element) {
        return !element.isPolymorphic() && c.module().traits().isMovable(element.type());
    }

    /** The part of a polymorphic entity that has its declared type; any other entity itself. */
    public static Entity asDeclared(Context c, Entity entity) {
        return entity.element().isPolymorphic()
                ? Parts.as(c, entity, entity.element().declared())
                : entity;
    }
}
