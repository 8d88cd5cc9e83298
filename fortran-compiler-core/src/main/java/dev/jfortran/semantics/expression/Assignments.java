package dev.jfortran.semantics.expression;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Symbolic;
import dev.jfortran.diagnostics.Report;
import dev.jfortran.semantics.call.Actual;
import dev.jfortran.semantics.call.Calls;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.call.Definability;
import dev.jfortran.semantics.call.Generics;
import dev.jfortran.semantics.call.Specific;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.query.TypeRelations;
import dev.jfortran.syntax.ast.Expression;
import java.math.BigInteger;
import java.util.List;

/** Intrinsic and defined assignment (F2018 10.2.1). */
final class Assignments {
    private static final String GENERIC = "assignment(=)";

    private final ExpressionAnalyzer analyzer;
    private final Context context;

    Assignments(ExpressionAnalyzer analyzer) {
        this.analyzer = analyzer;
        this.context = analyzer.context();
    }

    Stmt analyze(long range, Expression left, Expression right) {
        Expr target = analyzer.designator(left);
        Expr value = analyzer.value(right, target.type());
        Definability definability = new Definability(context);
        String role = "the left side of an assignment";
        if (!definability.checkVariable(target, role) || Context.isInvalid(value)) {
            return new Stmt.Assignment(range, Context.invalid(left.range()), value);
        }
        boolean ranksAgree = Shapes.rank(value) == 0 || Shapes.rank(value) == Shapes.rank(target);
        List<Expr> operands = List.of(target, value);
        List<Specific> specifics = ranksAgree && isStandardConversion(value.type(), target.type())
                ? List.of()
                : new Generics(context, range).ofOperation(GENERIC, operands);
        Calls calls = new Calls(context, range, false);
        Expr defined = specifics.isEmpty() ? null : calls.resolve(specifics, Actual.listOf(operands));
        if (defined instanceof Expr.FunctionCall call) {
            return new Stmt.SubroutineCall(range, call.callee(), call.arguments(), List.of(), true);
        }
        if (defined == null && context.scope().isInDoubt(GENERIC)) {
            return new Stmt.Assignment(range, Context.invalid(left.range()), value);
        }
        if (defined == null && !(ranksAgree && isConvertible(value.type(), target.type()))) {
            Report report = context.diagnostics()
                    .error(
                            range,
                            ExpressionMessage.CANNOT_ASSIGN,
                            DataTypes.describe(value.type()),
                            DataTypes.describe(target.type()));
            calls.explain(report, specifics, Actual.listOf(operands));
        } else if (defined == null && definability.checkDefinable(target, role)) {
            Expr fitted = fitTransfer(target, value);
            checkIntrinsic(range, target, fitted);
            return new Stmt.Assignment(
                    range, analyzer.requireShape(target), convert(analyzer.requireShape(fitted), target.type()));
        }
        return new Stmt.Assignment(range, Context.invalid(left.range()), value);
    }

    /** gfortran does not know the size of such a result, so packages take the size of MOLD for it. */
    private Expr fitTransfer(Expr target, Expr value) {
        List<Long> wanted = Shapes.extents(target);
        if (!(value instanceof Expr.IntrinsicCall call
                && call.name().equals("transfer")
                && call.arguments().get(2) instanceof Expr.Absent
                && Shapes.conform(wanted, Shapes.extents(value)) == null)) {
            return value;
        }
        long size = wanted.get(0);
        context.diagnostics()
                .warning(
                        call.range(),
                        ExpressionMessage.TRANSFER_RESIZED,
                        Shapes.extents(value).get(0),
                        size);
        Expr given = new Expr.Literal(
                call.range(), new DataType.IntegerType(8), new Constant.IntegerValue(BigInteger.valueOf(size)));
        return new Expr.IntrinsicCall(
                call.range(),
                Shapes.vector(Shapes.element(value), size),
                call.name(),
                List.of(call.arguments().get(0), call.arguments().get(1), given));
    }

    private void checkIntrinsic(long range, Expr target, Expr value) {
        new KnownLengths(context).checkAssignment(target, value);
        if (Shapes.conform(Shapes.extents(target), Shapes.extents(value)) == null) {
            context.error(
                    range,
                    ExpressionMessage.ASSIGNED_SHAPE,
                    Shapes.describe(Shapes.extents(value)),
                    Shapes.describe(Shapes.extents(target)));
        }
        if (DataTypes.isPolymorphic(target.type()) && !context.designators().isAllocatable(target)) {
            context.error(target.range(), ExpressionMessage.POLYMORPHIC_TARGET, Designators.nameOf(target));
        }
    }

    /** Whether both types are intrinsic and conform, so that no defined assignment can apply. */
    private boolean isStandardConversion(DataType from, DataType to) {
        Category source = Category.of(from);
        Category target = Category.of(to);
        return (source.isNumeric() && target.isNumeric())
                || (target == Category.SYMBOLIC && SymbolicOperations.accepts(from))
                || (source == Category.LOGICAL && target == Category.LOGICAL)
                || (source == Category.CHARACTER && context.types().sameType(from, to));
    }

    private static boolean mixesLogicalAndInteger(DataType from, DataType to) {
        Category source = Category.of(from);
        Category target = Category.of(to);
        return (source == Category.LOGICAL && target == Category.INTEGER)
                || (source == Category.INTEGER && target == Category.LOGICAL);
    }

    private boolean isConvertible(DataType from, DataType to) {
        return isStandardConversion(from, to)
                || mixesLogicalAndInteger(from, to)
                || (Category.of(from) == Category.CHARACTER && Category.of(to) == Category.CHARACTER)
                || (Category.of(to) != Category.PROCEDURE && context.types().isTypeCompatible(to, from));
    }

    Expr convert(Expr value, DataType type) {
        if (Context.isInvalid(value) || Category.of(type) == Category.ERROR) {
            return Context.invalid(value.range());
        }
        if (!isConvertible(value.type(), type)) {
            return context.error(
                    value.range(),
                    ExpressionMessage.CANNOT_CONVERT,
                    DataTypes.describe(Shapes.element(value)),
                    DataTypes.describe(DataTypes.element(type)));
        }
        if (mixesLogicalAndInteger(value.type(), type)) {
            context.diagnostics().warning(value.range(), ExpressionMessage.LOGICAL_INTEGER);
        }
        if (value instanceof Expr.Literal
                && Shapes.length(type) >= 0
                && Shapes.length(value.type()) > Shapes.length(type)) {
            context.diagnostics()
                    .warning(
                            value.range(),
                            ExpressionMessage.TRUNCATED_STRING,
                            Shapes.length(value.type()),
                            Shapes.length(type));
        }
        if (isLossy(value.type(), type) && !survives(value, type)) {
            context.diagnostics()
                    .warning(
                            value.range(),
                            ExpressionMessage.LOSSY_CONVERSION,
                            DataTypes.describe(Shapes.element(value)),
                            DataTypes.describe(DataTypes.element(type)));
        }
        if (Symbolic.is(type)) {
            return SymbolicOperations.convert(value);
        }
        return Category.of(type).isIntrinsic() ? context.convert(value, type) : value;
    }

    /** Whether a value is a constant that converts back to itself. That is only worked out if someone will hear. */
    private boolean survives(Expr value, DataType type) {
        return value instanceof Expr.Literal literal
                && (!context.scope().options().lint()
                        || !(context.convert(context.convert(value, type), value.type()) instanceof Expr.Literal back)
                        || back.value().equals(literal.value()));
    }

    private boolean isLossy(DataType from, DataType to) {
        return Category.of(from).isNumeric()
                && Category.of(to).isNumeric()
                && !context.types().sameType(TypeRelations.common(from, to), to);
    }
}
