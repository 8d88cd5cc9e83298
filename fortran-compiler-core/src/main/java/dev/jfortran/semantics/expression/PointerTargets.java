package dev.jfortran.semantics.expression;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Symbol;
import dev.jfortran.diagnostics.Report;
import dev.jfortran.semantics.call.Characteristics;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.query.TypeRelations;

/** Checks what a pointer is to point at (F2018 10.2.2.2). */
final class PointerTargets {
    private final Context context;

    PointerTargets(Context context) {
        this.context = context;
    }

    Expr check(Expr target, DataType pointer) {
        if (Context.isInvalid(target) || Category.of(pointer) == Category.ERROR) {
            return Context.invalid(target.range());
        }
        if (target instanceof Expr.NullPointer nothing && Category.of(target) == Category.NONE) {
            return nothing.withType(pointer);
        }
        if (pointer instanceof DataType.ProcedureType wanted && target.type() instanceof DataType.ProcedureType given) {
            context.checkNotElemental(target);
            String reason = new Characteristics(context.symbols()).mismatch(wanted, given);
            return reason == null
                    ? target
                    : context.error(
                            target.range(), ExpressionMessage.TARGET_INTERFACE, Designators.nameOf(target), reason);
        }
        if (!hasSuitableType(target, pointer)) {
            return context.error(
                    target.range(),
                    ExpressionMessage.TARGET_TYPE,
                    DataTypes.describe(pointer),
                    DataTypes.describe(target.type()));
        }
        if (!context.designators().isTarget(target)) {
            Report report = context.diagnostics().error(target.range(), ExpressionMessage.NOT_A_TARGET);
            Symbol.Variable base = context.designators().base(target);
            if (base != null) {
                Context.pointAt(report, base);
            }
            return Context.invalid(target.range());
        }
        if (context.designators().hasVectorSubscript(target)) {
            return context.error(target.range(), ExpressionMessage.TARGET_VECTOR_SUBSCRIPT);
        }
        long length = Shapes.length(target.type());
        if (length >= 0 && Shapes.length(pointer) >= 0 && length != Shapes.length(pointer)) {
            return context.error(target.range(), ExpressionMessage.TARGET_LENGTH, Shapes.length(pointer), length);
        }
        return DataTypes.rank(pointer) >= 0 && context.designators().isAssumedSize(target)
                ? context.error(target.range(), ExpressionMessage.WHOLE_ASSUMED_SIZE, Designators.nameOf(target))
                : target;
    }

    /** A pointer of a SEQUENCE or BIND(C) type may also point at an unlimited polymorphic target. */
    private boolean hasSuitableType(Expr target, DataType pointer) {
        boolean fromUnlimited = Shapes.element(target) instanceof DataType.UnlimitedType
                && DataTypes.element(pointer) instanceof DataType.DerivedType derived
                && !TypeRelations.isExtensible(context.symbols().typeDefinition(derived.definition()));
        return (fromUnlimited || context.types().isTypeCompatible(pointer, target.type()))
                && (DataTypes.rank(pointer) < 0 || DataTypes.rank(pointer) == Shapes.rank(target));
    }
}
