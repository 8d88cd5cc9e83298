package dev.jfortran.codegen.data;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.TypeHelper;
import dev.jfortran.codegen.emit.TypeRecords;
import dev.jfortran.codegen.emit.TypeTraits;
import dev.jfortran.codegen.entity.ArrayValue;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.FunctionAttribute;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.Aliasing;
import dev.jfortran.mlir.dialect.fortran.ArrayOp;
import dev.jfortran.mlir.dialect.fortran.BoxOp;
import dev.jfortran.mlir.dialect.fortran.FortranOp;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;

/** Intrinsic assignment to a whole allocatable, which takes the shape, length and dynamic type of the value. */
public final class Reallocation {
    private final Context c;
    private final Builder b;
    private final Indirect target;
    private final Entity value;

    /** What the target has to be afterwards, if it is allocated anew. */
    private final Shapes wanted;

    private Reallocation(Context c, Indirect target, Entity data) {
        this.c = c;
        this.b = c.builder();
        this.target = target;
        this.value = target.isPolymorphic() ? data : Assignments.asDeclared(c, data);
        Element element = target.isPolymorphic() || target.hasDeferredLength() ? value.element() : target.element();
        this.wanted = Shapes.of(c, value.rank() == target.rank() ? value : Indirects.data(c, target))
                .withElement(element);
    }

    static void assign(Context c, Indirect target, Entity value) {
        Entity data = Indirects.data(c, value);
        if (data.rank() != target.rank() && !target.isPolymorphic() && !target.hasDeferredLength()) {
            c.failIf(
                    c.builder().not(Indirects.hasData(c, target)),
                    "a scalar is assigned to the unallocated array '" + target.name() + "'");
            Assignments.assignInPlace(c, Indirects.data(c, target), data, null);
            return;
        }
        Reallocation reallocation = new Reallocation(c, target, data);
        TypeTraits traits = c.module().traits();
        DataType type = target.element().type();
        if (!target.isPolymorphic()
                && (traits.isPlain(type)
                        || traits.has(type, TypeTraits.Trait.DEFINED_ASSIGNMENT)
                        || (traits.has(type, TypeTraits.Trait.PARAMETERIZED)
                                && !traits.has(type, TypeTraits.Trait.FINALIZABLE)))) {
            reallocation.assignInPlace();
        } else if (target.rank() == 0 && DataTypes.isPolymorphic(type)) {
            reallocation.assignAsDynamicType();
        } else {
            reallocation.replace();
        }
    }

    /** Allocates an unallocated variable or component as a copy of a value, as for a structure constructor. */
    public static void construct(Context c, Indirect target, Entity value) {
        Replacement.adoptOr(
                c,
                target,
                value,
                false,
                () -> construct(c, target, Indirects.data(c, value), c.builder().bool(false)));
    }

    /** The same, with the choice that {@link Lifetimes#duplicate} takes. */
    public static void construct(Context c, Indirect target, Entity data, Value assigning) {
        Indirects.set(c, target, new Reallocation(c, target, data).copyOfValue(assigning));
    }

    /** The old storage stays until the end, as the value may be computed from it. */
    private void assignInPlace() {
        if (value instanceof ArrayValue lazy && mayReadDescriptors(lazy.expression())) {
            b.ifElse(
                    differs(),
                    () -> c.cleanups().scoped(this::assignToNewStorage),
                    () -> c.cleanups()
                            .scoped(() -> Assignments.assignInPlace(c, Indirects.data(c, target), value, null)));
            return;
        }
        Entity old = Indirects.data(c, target);
        Value obsolete = b.ifValue(
                differs(),
                () -> {
                    Value address = Indirects.address(c, target);
                    Indirects.set(c, target, newVariable());
                    return address;
                },
                () -> b.zero(ArrayEntities.address(c, old).type()));
        Entity variable = target.rank() == 0 ? wanted.at(c, Indirects.address(c, target)) : Indirects.data(c, target);
        Assignments.assignInPlace(c, variable, value, null);
        b.ifThen(
                b.not(b.isNull(obsolete)),
                () -> c.cleanups().scoped(() -> {
                    Lifetimes.destroy(c, old);
                    b.call(RuntimeEntry.FREE, obsolete);
                }));
    }

    /** Whether an element comes from an implied DO or a function that may still need the target as it was. */
    private static boolean mayReadDescriptors(Value expression) {
        return requireNonNull(expression.definer())
                .anyMatch(op -> op.kind() == ArrayOp.APPLY
                        ? mayReadDescriptors(op.operand(0))
                        : op.kind() instanceof BoxOp
                                || (FortranOp.isCall(op)
                                        && !Signature.of(op).has(FunctionAttribute.READNONE)
                                        && !Signature.of(op).has(FunctionAttribute.SELF_CONTAINED)
                                        && !Signature.of(op).has(FunctionAttribute.NORETURN)));
    }

    private void assignToNewStorage() {
        Entity fresh = newVariable();
        Assignments.assignInPlace(c, fresh, value, null);
        adopt(fresh);
    }

    private Entity newVariable() {
        Entity fresh = allocate();
        if (!c.module().traits().isPlain(target.element().type())) {
            Lifetimes.initializeLike(c, fresh, value);
        }
        return fresh;
    }

    /** A scalar that keeps its dynamic type is assigned where it is, so defined assignments see its old components. */
    private void assignAsDynamicType() {
        b.ifElse(
                differs(),
                () -> c.cleanups().scoped(() -> adopt(copyOfValue(b.bool(true)))),
                () -> c.cleanups().scoped(() -> {
                    Value variable = Indirects.address(c, target);
                    Value source = ArrayEntities.address(c, ArrayEntities.stored(c, value));
                    Value helper = TypeRecords.helper(c, TypeRecords.of(c, wanted.element()), TypeHelper.ASSIGN);
                    b.ifElse(
                            b.isNull(helper),
                            () -> b.copy(variable, source, wanted.bytes(c)),
                            () -> b.call(helper, TypeHelper.ASSIGN.signature(), List.of(variable, source)));
                }));
    }

    private void adopt(Entity copy) {
        Lifetimes.deallocate(c, target);
        Indirects.set(c, target, copy);
    }

    /** A deep copy is made first, as the value may be part of the target. */
    private void replace() {
        Entity copy = copyOfValue(b.bool(true));
        b.ifElse(
                differs(),
                () -> adopt(copy),
                () -> c.cleanups().scoped(() -> {
                    // Pointers to the target stay associated with it.
                    Entity variable = Indirects.data(c, target);
                    Lifetimes.vacateFor(c, variable, copy);
                    b.copy(ArrayEntities.address(c, variable), ArrayEntities.address(c, copy), wanted.bytes(c));
                    b.call(RuntimeEntry.FREE, ArrayEntities.address(c, copy));
                }));
    }

    private Entity copyOfValue(Value assigning) {
        Entity copy = allocate();
        if (copy.element().isCharacter()) {
            Assignments.assignInPlace(c, copy, value, null);
        } else {
            Lifetimes.construct(c, copy, value, assigning);
        }
        return copy;
    }

    private Entity allocate() {
        return wanted.at(
                c,
                b.declare(
                        b.callValue(RuntimeEntry.ALLOCATE, wanted.bytes(c), c.where()), "allocation", Aliasing.LOCAL));
    }

    private Value differs() {
        return differs(c, target, wanted);
    }

    /** Whether an allocatable has to be allocated anew to be as wanted. */
    static Value differs(Context c, Indirect target, Shapes wanted) {
        Builder b = c.builder();
        Entity current = Indirects.data(c, target);
        Value differs = b.not(Indirects.hasData(c, target));
        List<Value> extents = ArrayEntities.extents(current);
        Value mismatch = b.bool(false);
        for (int i = 0; i < extents.size(); i++) {
            mismatch = b.or(
                    mismatch,
                    b.compare(Comparison.NE, extents.get(i), wanted.extents().get(i)));
        }
        if (target.isPolymorphic() || target.hasDeferredLength()) {
            mismatch =
                    b.or(mismatch, b.compare(Comparison.NE, c.sizeOf(current.element()), c.sizeOf(wanted.element())));
        }
        if (target.isPolymorphic()) {
            mismatch = b.or(
                    mismatch,
                    b.compare(
                            Comparison.NE, TypeRecords.of(c, current.element()), TypeRecords.of(c, wanted.element())));
        }
        // A select, unlike an `or`, does not depend on the undefined bounds of an unallocated target.
        return b.select(differs, b.bool(true), mismatch);
    }
}
