package dev.jfortran.semantics.expression;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Symbolic;
import dev.jfortran.semantics.call.Actual;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.syntax.ast.Operator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operators and the conversions of symbolic expressions, which are elemental intrinsic calls. */
final class SymbolicOperations {
    private SymbolicOperations() {}

    /** Whether a value of this type may stand where a symbolic expression is wanted. */
    static boolean accepts(DataType type) {
        Category category = Category.of(type);
        return category == Category.SYMBOLIC || category == Category.INTEGER || category == Category.REAL;
    }

    /** The operation that an operator is for these operands, if it is a symbolic one. */
    static Symbolic.@Nullable Operator find(Operator operator, Expr left, Expr right) {
        if (!(Symbolic.is(left.type()) || Symbolic.is(right.type()))
                || !accepts(left.type())
                || !accepts(right.type())) {
            return null;
        }
        return switch (operator) {
            case PLUS -> Symbolic.Operator.ADD;
            case MINUS -> Symbolic.Operator.SUBTRACT;
            case MULTIPLY -> Symbolic.Operator.MULTIPLY;
            case DIVIDE -> Symbolic.Operator.DIVIDE;
            case POWER -> Symbolic.Operator.POWER;
            case EQ -> Symbolic.Operator.EQUAL;
            case NE -> Symbolic.Operator.NOT_EQUAL;
            default -> null;
        };
    }

    static Expr binary(
            Context context, long range, Symbolic.Operator operator, List<Long> extents, Expr left, Expr right) {
        boolean compares = operator == Symbolic.Operator.EQUAL || operator == Symbolic.Operator.NOT_EQUAL;
        DataType element = compares ? context.defaultType(Category.LOGICAL) : new DataType.SymbolicType();
        return new Expr.IntrinsicCall(
                range, Shapes.shaped(element, extents), operator.intrinsic(), List.of(left, right));
    }

    static Expr negate(long range, Expr operand) {
        return new Expr.IntrinsicCall(range, operand.type(), Symbolic.Operator.NEGATE.intrinsic(), List.of(operand));
    }

    /** A value that is {@linkplain #accepts accepted}, as a symbolic expression of the same shape. */
    static Expr convert(Expr value) {
        return Symbolic.is(value.type())
                ? value
                : new Expr.IntrinsicCall(
                        value.range(),
                        DataTypes.withElement(value.type(), new DataType.SymbolicType()),
                        Symbolic.Operator.CONVERT.intrinsic(),
                        List.of(value));
    }

    /** The type's name as a function, which converts its one argument. */
    static Expr construct(Context context, long range, List<Actual> actuals) {
        Expr value = actuals.size() == 1 && actuals.get(0).keyword() == null
                ? actuals.get(0).value()
                : null;
        if (value != null && accepts(value.type())) {
            return context.asValue(range, convert(value));
        }
        return value != null && Context.isInvalid(value)
                ? value
                : context.error(range, ExpressionMessage.SYMBOLIC_CONSTRUCTOR);
    }
}
