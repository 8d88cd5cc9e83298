package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Trait;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operations of the {@code fortran} dialect on arrays. Indices count from 0; strides are in bytes. */
public enum ArrayOp implements OpKind {
    /** (first element, extents..., strides...): an array variable. */
    VIEW,
    /** (array, {@link Subscript}s...), where the bits of {@code ranges} tell which are ranges. */
    SECTION,
    /** (array, bytes): the same part of every element. */
    PROJECT,
    /** (array, indices...): a reference. */
    ELEMENT,
    /**
     * (extents...): an expression value, whose region computes an element from its indices. The
     * region runs wherever an element is used, not where the value is defined.
     */
    ELEMENTAL,
    /** (expression, indices...): an element. */
    APPLY,
    /**
     * (source, target, size of a source element[, mask]): runs its store region on each pair of
     * elements, as if all of the source and the mask were evaluated first. The target is an array, or
     * an expression of references. If elements must wait in a temporary, the save region, if any,
     * takes the place of a plain copy, and the release region undoes it.
     */
    ASSIGN,
    /** Ends a region of this dialect. */
    YIELD;

    public static final String RANGES = "ranges";

    /** The region of an assignment that takes a source element and a reference to its target. */
    public static final int STORE_REGION = 0;

    /** The region that takes a source element and the uninitialized place where it will wait. */
    public static final int SAVE_REGION = 1;

    /** The region that takes the place where an element has waited. */
    public static final int RELEASE_REGION = 2;

    /** The rank of an array or an expression. */
    public static int rank(Value shaped) {
        return shaped.type() instanceof ArrayType array ? array.rank() : ((ExprType) shaped.type()).rank();
    }

    /** The type of what {@code element} or {@code apply} gives for an array or an expression. */
    public static Type elementType(Value shaped) {
        return shaped.type() instanceof ArrayType array ? array.elementRef() : ((ExprType) shaped.type()).element();
    }

    /** The type of a reference to the place where a source element waits. */
    public static RefType savedType(Type element) {
        return element instanceof RefType ref ? ref : RefType.of(element);
    }

    public static @Nullable Value mask(Operation assign) {
        return assign.operandCount() > 3 ? assign.operand(3) : null;
    }

    @Override
    public String opName() {
        return Rules.opName(this);
    }

    @Override
    public boolean has(Trait trait) {
        return this == YIELD && trait == Trait.TERMINATOR;
    }

    @Override
    public Effects effects(Operation op) {
        if (this != APPLY && this != ASSIGN) {
            return Effects.NONE;
        }
        Effects effects = Effects.within(op);
        for (Value operand : op.operands()) {
            Operation producer = operand.definer(ELEMENTAL);
            effects = producer == null ? effects : effects.and(Effects.within(producer));
        }
        return effects;
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        verifier.require(
                op.operandCount() > 0 || this == ELEMENTAL || this == YIELD, op, "has the wrong number of operands");
        switch (this) {
            case VIEW -> {
                verifier.requireCounts(op, -1, 1, 0);
                ArrayType array = Rules.typeOf(op.result(), ArrayType.class, op, verifier);
                verifyDerived(op, 1 + 2 * array.rank(), verifier);
                verifier.require(array.elementRef().equals(op.operand(0).type()), op, "must keep the element type");
            }
            case SECTION -> {
                ArrayType array = Rules.typeOf(op.operand(0), ArrayType.class, op, verifier);
                long ranges =
                        verifier.requireAttribute(op, RANGES, IntegerAttr.class).low();
                int rank = Long.bitCount(ranges);
                verifyDerived(op, 1 + array.rank() + 2 * rank, verifier);
                verifier.require(
                        ranges >> array.rank() == 0
                                && op.result().type().equals(new ArrayType(array.element(), rank, array.isVolatile())),
                        op,
                        "must give one dimension for each range");
            }
            case PROJECT -> {
                int rank = Rules.typeOf(op.operand(0), ArrayType.class, op, verifier)
                        .rank();
                verifyDerived(op, 2, verifier);
                verifier.require(
                        Rules.typeOf(op.result(), ArrayType.class, op, verifier).rank() == rank,
                        op,
                        "must keep the rank");
            }
            case ELEMENT -> {
                ArrayType array = Rules.typeOf(op.operand(0), ArrayType.class, op, verifier);
                verifyDerived(op, 1 + array.rank(), verifier);
                verifier.require(array.elementRef().equals(op.result().type()), op, "must keep the element type");
            }
            case ELEMENTAL -> {
                verifier.requireCounts(op, -1, 1, 1);
                ExprType expr = Rules.typeOf(op.result(), ExprType.class, op, verifier);
                verifier.requireCounts(op, expr.rank(), 1, 1);
                Rules.indices(op, 0, verifier);
                verifier.require(expr.element().isFirstClass(), op, "cannot give a value of this type");
                verifier.requireBody(op, 0, Value.typesOf(op.operands()), YIELD, List.of(expr.element()));
            }
            case APPLY -> {
                ExprType expr = Rules.typeOf(op.operand(0), ExprType.class, op, verifier);
                verifier.requireCounts(op, 1 + expr.rank(), 1, 0);
                Rules.indices(op, 1, verifier);
                verifier.require(expr.element().equals(op.result().type()), op, "must keep the element type");
            }
            case ASSIGN -> verifyAssign(op, verifier);
            case YIELD -> {
                Operation parent = op.parentOp();
                verifier.require(
                        parent != null && parent.kind() instanceof ArrayOp,
                        op,
                        "must be directly in an array operation");
            }
        }
    }

    @Override
    public void print(Operation op, Printer printer) {
        if (this == ELEMENTAL) {
            printer.genericWithSpareRegion(op);
        } else {
            printer.generic(op);
        }
    }

    /** Checks an operation that designates part of the variable that is its first operand. */
    private static void verifyDerived(Operation op, int operands, Verifier verifier) {
        verifier.requireCounts(op, operands, 1, 0);
        Rules.indices(op, 1, verifier);
        Rules.keepsVolatility(op, verifier);
    }

    private static void verifyAssign(Operation op, Verifier verifier) {
        Value mask = mask(op);
        verifier.requireCounts(op, mask == null ? 3 : 4, 0, 3);
        ExprType source = Rules.typeOf(op.operand(0), ExprType.class, op, verifier);
        Value target = op.operand(1);
        verifier.require(
                target.type() instanceof ArrayType
                        || (target.type() instanceof ExprType expr && expr.element() instanceof RefType),
                op,
                "needs an array or an expression of references as its target");
        verifier.require(rank(target) == source.rank(), op, "needs a source and a target of one rank");
        verifier.require(op.operand(2).type() == IntegerType.I64, op, "needs an i64 element size");
        verifier.require(
                mask == null || mask.type().equals(new ExprType(IntegerType.I1, source.rank())),
                op,
                "needs a mask of i1 with the same rank");
        verifier.requireBody(op, STORE_REGION, List.of(source.element(), elementType(target)), YIELD, List.of());
        RefType saved = savedType(source.element());
        if (!op.region(SAVE_REGION).isEmpty()) {
            verifier.requireBody(op, SAVE_REGION, List.of(source.element(), saved), YIELD, List.of());
        }
        if (!op.region(RELEASE_REGION).isEmpty()) {
            verifier.requireBody(op, RELEASE_REGION, List.of(saved), YIELD, List.of());
        }
    }
}
