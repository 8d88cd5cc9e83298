package dev.jfortran.codegen.visitor;

import dev.jfortran.codegen.call.Calls;
import dev.jfortran.codegen.data.Constants;
import dev.jfortran.codegen.data.LengthParameters;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.expression.ArrayConstructors;
import dev.jfortran.codegen.expression.Designators;
import dev.jfortran.codegen.expression.Operators;
import dev.jfortran.codegen.expression.StructureConstructors;
import dev.jfortran.codegen.intrinsic.Intrinsics;
import dev.jfortran.mlir.asr.ExprOp;
import java.util.Optional;

/** The lowering of each kind of expression. Those that only their parent gives a meaning are declined. */
final class ExpressionLowering implements ExprOp.Lowering<Optional<Entity>> {
    private final Context c;

    ExpressionLowering(Context c) {
        this.c = c;
    }

    @Override
    public Optional<Entity> lower(ExprOp.Literal op) {
        return Optional.of(Constants.of(c, op.type(), op.value()));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Var op) {
        return Optional.of(NamedVariables.entity(c, op.variable()));
    }

    @Override
    public Optional<Entity> lower(ExprOp.ProcedureRef op) {
        return Optional.of(Designators.procedure(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.BindingRef op) {
        return Optional.empty();
    }

    @Override
    public Optional<Entity> lower(ExprOp.ComponentRef op) {
        return Optional.of(Designators.component(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.ParentPart op) {
        return Optional.of(Designators.parent(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.ArrayElement op) {
        return Optional.of(Designators.element(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.ArraySection op) {
        return Optional.of(Designators.section(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Substring op) {
        return Optional.of(Designators.substring(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.ComplexPart op) {
        return Optional.of(Designators.complexPart(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Coindexed op) {
        return Optional.of(c.lower(op.base()));
    }

    @Override
    public Optional<Entity> lower(ExprOp.TypeParameterRef op) {
        return Optional.of(LengthParameters.inquire(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Deferred op) {
        return Optional.empty();
    }

    @Override
    public Optional<Entity> lower(ExprOp.Arithmetic op) {
        return Optional.of(Operators.arithmetic(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Negate op) {
        return Optional.of(Operators.negate(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Compare op) {
        return Optional.of(Operators.compare(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Logical op) {
        return Optional.of(Operators.logical(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Not op) {
        return Optional.of(Operators.not(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Concat op) {
        return Optional.of(Operators.concat(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Convert op) {
        return Optional.of(Operators.convert(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Parentheses op) {
        return Optional.of(Operators.parentheses(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Conditional op) {
        return Optional.of(Operators.conditional(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.FunctionCall op) {
        return Optional.of(Calls.of(c, op).function());
    }

    @Override
    public Optional<Entity> lower(ExprOp.StatementFunctionCall op) {
        return Optional.of(Operators.statementFunction(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.IntrinsicCall op) {
        return Optional.ofNullable(Intrinsics.function(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Absent op) {
        return Optional.empty();
    }

    @Override
    public Optional<Entity> lower(ExprOp.ByValue op) {
        return Optional.of(c.lower(op.operand()));
    }

    @Override
    public Optional<Entity> lower(ExprOp.NullPointer op) {
        return Optional.of(Designators.nullPointer(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.ArrayConstructor op) {
        return Optional.of(ArrayConstructors.lower(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.ImpliedDo op) {
        return Optional.empty();
    }

    @Override
    public Optional<Entity> lower(ExprOp.StructureConstructor op) {
        return Optional.of(StructureConstructors.lower(c, op));
    }

    @Override
    public Optional<Entity> lower(ExprOp.Invalid op) {
        return Optional.empty();
    }
}
