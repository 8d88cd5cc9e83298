package dev.jfortran.backend.c;

import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.ComplexOp;
import dev.jfortran.mlir.dialect.MathOp;
import java.util.Collections;
import java.util.List;

/** Translates {@code arith}, {@code math} and {@code complex}. What wraps around in the IR is unsigned in C. */
final class Arithmetic {
    private final Body body;
    private final CTypes types;
    private final Helpers helpers;
    private final Needs needs;

    Arithmetic(Body body, CTypes types, Helpers helpers, Needs needs) {
        this.body = body;
        this.types = types;
        this.helpers = helpers;
        this.needs = needs;
    }

    Expression of(ArithOp kind, Operation op) {
        Type type = op.result().type();
        return switch (kind) {
            case ADDI, SUBI, MULI -> op.has(ArithOp.NSW) ? signed(kind, op) : unsigned(kind, op);
            case DIVSI, REMSI -> signed(kind, op);
            case ANDI, ORI, XORI -> type == IntegerType.I1 ? logical(kind, op) : signed(kind, op);
            case SHLI, SHRSI, SHRUI -> shift(kind, op);
            case MINSI, MAXSI -> call(helpers.extremum(kind == ArithOp.MINSI, type), op);
            case ADDF, SUBF, MULF, DIVF -> infix(operator(kind), op);
            case REMF -> libm("fmod", op);
            case MINNUMF -> libm("fmin", op);
            case MAXNUMF -> libm("fmax", op);
            case NEGF -> body.get(op.operand(0)).prefix("-");
            case CMPI, CMPF -> compare(op.attribute(ArithOp.PREDICATE, Comparison.class), op);
            case SELECT -> body.get(op.operand(0)).choose(typed(op.operand(1), op.operand(2)), body.get(op.operand(2)));
            case EXTSI, SITOFP -> {
                Expression converted = body.get(op.operand(0)).cast(types.name(type));
                yield op.operand(0).type() == IntegerType.I1 ? converted.prefix("-") : converted;
            }
            case EXTUI -> asUnsigned(op.operand(0)).cast(types.name(type));
            case TRUNCI -> narrow(body.get(op.operand(0)), type);
            case EXTF, TRUNCF, FPTOSI -> body.get(op.operand(0)).cast(types.name(type));
            case BITCAST -> call(helpers.bitCast(op.operand(0).type(), type), op);
            case CONSTANT -> body.get(op.result());
        };
    }

    Expression of(MathOp kind, Operation op) {
        return kind.takesIntegers()
                ? call(helpers.integerFunction(kind, (IntegerType) op.result().type()), op)
                : libm(kind.libmName(), op);
    }

    Expression of(ComplexOp kind, Operation op) {
        return switch (kind) {
            case NEG -> body.get(op.operand(0)).prefix("-");
            case ADD -> infix("+", op);
            case SUB -> infix("-", op);
            case CREATE ->
                call(helpers.complexFunction(kind, (ComplexType) op.result().type()), op);
            default ->
                call(helpers.complexFunction(kind, (ComplexType) op.operand(0).type()), op);
        };
    }

    private static String operator(ArithOp kind) {
        return switch (kind) {
            case ADDI, ADDF -> "+";
            case SUBI, SUBF -> "-";
            case MULI, MULF -> "*";
            case DIVSI, DIVF -> "/";
            case REMSI -> "%";
            case ANDI -> "&";
            case ORI -> "|";
            case XORI -> "^";
            case SHLI -> "<<";
            case SHRSI, SHRUI -> ">>";
            default -> throw new IllegalArgumentException(kind.opName());
        };
    }

    private Expression infix(String operator, Operation op) {
        return body.get(op.operand(0)).infix(operator, body.get(op.operand(1)));
    }

    private Expression call(String function, Operation op) {
        return Expression.call(function, body.get(op.operands()));
    }

    private Expression libm(String name, Operation op) {
        FloatType type = (FloatType) op.result().type();
        Prototype prototype = new Prototype(types.name(type), Collections.nCopies(op.operandCount(), types.name(type)));
        return call(needs.libraryFunction(MathOp.libmName(name, type), prototype), op);
    }

    /** The first of two operands, made to have its type if neither has it for being a literal. */
    private Expression typed(Value first, Value second) {
        Expression expression = body.get(first);
        boolean isWide = first.type() == IntegerType.I64 || first.type() == IntegerType.I128;
        return isWide && isLiteral(first) && isLiteral(second) ? expression.cast(types.name(first.type())) : expression;
    }

    private static boolean isLiteral(Value value) {
        return ArithOp.constantOf(value) != null;
    }

    private Expression signed(ArithOp kind, Operation op) {
        Expression result = typed(op.operand(0), op.operand(1)).infix(operator(kind), body.get(op.operand(1)));
        return isPromoted(op.result().type()) ? narrow(result, op.result().type()) : result;
    }

    private Expression unsigned(ArithOp kind, Operation op) {
        return narrow(
                widened(op.operand(0)).infix(operator(kind), asUnsigned(op.operand(1))),
                op.result().type());
    }

    private Expression logical(ArithOp kind, Operation op) {
        if (kind != ArithOp.XORI) {
            Operation first = op.operand(0).definer(ArithOp.CMPI);
            Operation second = op.operand(1).definer(ArithOp.CMPI);
            // Compilers warn of two comparisons of one variable that exclude each other.
            boolean mayOverlap = first != null
                    && second != null
                    && first.operand(0) == second.operand(0)
                    && isLiteral(first.operand(1))
                    && isLiteral(second.operand(1));
            return (mayOverlap ? body.getStable(op.operand(0)) : body.get(op.operand(0)))
                    .infix(kind == ArithOp.ANDI ? "&&" : "||", body.get(op.operand(1)));
        }
        boolean isNegation = ArithOp.constantOf(op.operand(1)) instanceof IntegerAttr flag && flag.low() != 0;
        return isNegation ? body.get(op.operand(0)).not() : compare(Comparison.NE, op);
    }

    /** The IR may compute a shift by too much and then not use it, which in C would be undefined. */
    private Expression shift(ArithOp kind, Operation op) {
        IntegerType type = (IntegerType) op.result().type();
        Expression count = ArithOp.constantOf(op.operand(1)) instanceof IntegerAttr constant
                ? Expression.atom(Long.toString(constant.low() & (type.bits() - 1)))
                : body.get(op.operand(1)).infix("&", Expression.atom(Integer.toString(type.bits() - 1)));
        Expression shifted = kind == ArithOp.SHRSI ? typed(op.operand(0), op.operand(0)) : widened(op.operand(0));
        return narrow(shifted.infix(operator(kind), count), type);
    }

    private Expression compare(Comparison predicate, Operation op) {
        Type type = op.operand(0).type();
        if (predicate == Comparison.UNORDERED) {
            return call(helpers.unordered(type), op);
        }
        boolean isUnsigned = predicate.spelling(false).startsWith("u");
        Expression left = isUnsigned ? asUnsigned(op.operand(0)) : body.get(op.operand(0));
        Expression right = isUnsigned ? asUnsigned(op.operand(1)) : body.get(op.operand(1));
        if (type == IntegerType.I1) {
            // Compilers take "!a == b" for a mistake.
            left = Expression.of(left.within(Expression.Binding.PRIMARY), Expression.Binding.PRIMARY);
        }
        if (left.text().equals(right.text())) {
            // They also warn of a comparison of something with itself.
            left = body.temporary(type, left);
            left = isUnsigned ? left.cast(types.unsigned((IntegerType) type)) : left;
        }
        List<String> operators = switch (predicate) {
            case EQ -> List.of("==", "!=");
            case NE, UNORDERED -> List.of("!=", "==");
            case LT, UNSIGNED_LT -> List.of("<", ">=");
            case LE, UNSIGNED_LE -> List.of("<=", ">");
            case GT, UNSIGNED_GT -> List.of(">", "<=");
            case GE, UNSIGNED_GE -> List.of(">=", "<");
        };
        Expression result = left.infix(operators.get(0), right);
        return type instanceof IntegerType ? result.withOpposite(left.infix(operators.get(1), right)) : result;
    }

    private Expression asUnsigned(Value value) {
        IntegerType type = (IntegerType) value.type();
        return type == IntegerType.I1 ? body.get(value) : body.get(value).cast(types.unsigned(type));
    }

    /** An unsigned operand that C does not promote to a signed {@code int}. */
    private Expression widened(Value value) {
        return isPromoted(value.type()) ? asUnsigned(value).cast("uint32_t") : asUnsigned(value);
    }

    private static boolean isPromoted(Type type) {
        return ((IntegerType) type).bits() < Integer.SIZE;
    }

    private Expression narrow(Expression value, Type type) {
        return (type == IntegerType.I1 ? value.infix("&", Expression.atom("1")) : value).cast(types.name(type));
    }
}
