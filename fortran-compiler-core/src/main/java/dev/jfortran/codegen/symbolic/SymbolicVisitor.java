package dev.jfortran.codegen.symbolic;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Symbolic;
import dev.jfortran.codegen.data.Elementwise;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.FallThroughVisitor;
import dev.jfortran.codegen.emit.ForeignType;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.RecordType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The link that lowers the symbolic type and its operations. Each result goes through an output argument. */
public final class SymbolicVisitor extends FallThroughVisitor {
    private static final int DOUBLE_BITS = 53;

    /** Enough that rounding again, to kind 10 or 16, loses nothing that matters. */
    private static final int WIDE_BITS = 160;

    private final Basics basics = new Basics();

    @Override
    public @Nullable Type visit(DataType type, ModuleContext module) {
        return type instanceof DataType.SymbolicType
                ? new RecordType(
                        "basic", module.layout().size(type), module.layout().alignment(type))
                : null;
    }

    @Override
    public @Nullable ForeignType visitForeign(DataType type) {
        return type instanceof DataType.SymbolicType ? basics : null;
    }

    @Override
    public @Nullable Entity visit(ExprOp expression, Context c) {
        Symbolic.Operator operator =
                expression instanceof ExprOp.IntrinsicCall call ? Symbolic.operator(call.name()) : null;
        if (operator == null) {
            return null;
        }
        List<Entity> operands = new ArrayList<>();
        for (ExprOp argument : ((ExprOp.IntrinsicCall) expression).arguments()) {
            operands.add(c.data(argument));
        }
        if (operator == Symbolic.Operator.TO_STRING) {
            return basics.text(c, (Place) operands.get(0));
        }
        Element element = Element.of(expression.type());
        Entity result = Elementwise.build(c, element, operands, (target, scalars) -> {
            if (element.isFirstClass()) {
                Scalars.store(c, inquire(c, operator, element, scalars), target.address());
            } else {
                Lifetimes.initialize(c, target);
                compute(c, operator, target.address(), scalars);
            }
        });
        Lifetimes.releaseLater(c, result);
        return result;
    }

    private Value inquire(Context c, Symbolic.Operator operator, Element result, List<Entity> operands) {
        Value first = operand(c, operands.get(0));
        if (operator == Symbolic.Operator.REAL) {
            return evaluate(c, first, (FloatType) c.type(result.type()));
        }
        SymEngine comparison = operator == Symbolic.Operator.EQUAL ? SymEngine.BASIC_EQ : SymEngine.BASIC_NEQ;
        return comparison.test(c, first, operand(c, operands.get(1)));
    }

    private static void compute(Context c, Symbolic.Operator operator, Value result, List<Entity> operands) {
        switch (operator) {
            case CONVERT -> setNumber(c, result, operands.get(0));
            case SYMBOL -> SymEngine.SYMBOL_SET.run(c, result, terminated(c, (Place) operands.get(0)));
            default -> {
                Value[] arguments = new Value[operands.size() + 1];
                arguments[0] = result;
                for (int i = 0; i < operands.size(); i++) {
                    arguments[i + 1] = operand(c, operands.get(i));
                }
                if (operator == Symbolic.Operator.DIFF) {
                    c.failIf(
                            c.builder().not(SymEngine.IS_A_SYMBOL.test(c, arguments[2])),
                            "the argument X of DIFF is not a symbol");
                }
                function(operator).run(c, arguments);
            }
        }
    }

    private static SymEngine function(Symbolic.Operator operator) {
        return switch (operator) {
            case PI -> SymEngine.BASIC_CONST_PI;
            case ADD -> SymEngine.BASIC_ADD;
            case SUBTRACT -> SymEngine.BASIC_SUB;
            case MULTIPLY -> SymEngine.BASIC_MUL;
            case DIVIDE -> SymEngine.BASIC_DIV;
            case POWER -> SymEngine.BASIC_POW;
            case NEGATE -> SymEngine.BASIC_NEG;
            case SIN -> SymEngine.BASIC_SIN;
            case COS -> SymEngine.BASIC_COS;
            case EXP -> SymEngine.BASIC_EXP;
            case LOG -> SymEngine.BASIC_LOG;
            case SQRT -> SymEngine.BASIC_SQRT;
            case ABS -> SymEngine.BASIC_ABS;
            case EXPAND -> SymEngine.BASIC_EXPAND;
            case DIFF -> SymEngine.BASIC_DIFF;
            case SUBS -> SymEngine.BASIC_SUBS2;
            case CONVERT, SYMBOL, EQUAL, NOT_EQUAL, REAL, TO_STRING ->
                throw new IllegalArgumentException(operator + " is no function from expressions to an expression");
        };
    }

    /** The address of the {@code basic} for a scalar, which may be a number. */
    private static Value operand(Context c, Entity scalar) {
        if (Symbolic.is(scalar.element().type())) {
            return Basics.defined(c, (Place) scalar);
        }
        Value number = Basics.temporary(c).address();
        setNumber(c, number, scalar);
        return number;
    }

    private static void setNumber(Context c, Value result, Entity number) {
        Builder b = c.builder();
        Value value = Scalars.load(c, number);
        if (value.type() == IntegerType.I128 || value.type() == FloatType.F80 || value.type() == FloatType.F128) {
            throw c.unsupported(
                    "a number of kind " + DataTypes.kind(number.element().type()) + " in a symbolic expression");
        } else if (value.type() instanceof IntegerType) {
            SymEngine.INTEGER_SET_SI.run(c, result, b.convert(value, IntegerType.I64));
        } else {
            SymEngine.REAL_DOUBLE_SET_D.run(c, result, b.convert(value, FloatType.F64));
        }
    }

    /** A C string of a name without its trailing blanks. */
    private static Value terminated(Context c, Place name) {
        Builder b = c.builder();
        Value length = b.callValue(
                RuntimeEntry.CHAR1_LEN_TRIM, name.address(), name.element().characters());
        Value text =
                Temporaries.allocate(c, IntegerType.I8, b.add(name.element().characters(), 1));
        b.copy(text, name.address(), length);
        b.store(b.constant(IntegerType.I8, 0), b.offset(text, length, IntegerType.I8));
        return text;
    }

    /** SymEngine gives a number that is wider than a double only as text. */
    private Value evaluate(Context c, Value expression, FloatType type) {
        Builder b = c.builder();
        boolean isWide = type.bits() > Double.SIZE;
        Place number = Basics.temporary(c);
        Value amongReals = b.i32(1);
        Value status = SymEngine.BASIC_EVALF.get(
                c, number.address(), expression, b.i64(isWide ? WIDE_BITS : DOUBLE_BITS), amongReals);
        String message = "the symbolic expression has no real value; give all its symbols values with SUBS";
        c.failIf(b.compare(Comparison.NE, status, 0), message);
        c.failIf(
                b.not((isWide ? SymEngine.IS_A_REAL_MPFR : SymEngine.IS_A_REAL_DOUBLE).test(c, number.address())),
                message);
        if (!isWide) {
            return b.convert(SymEngine.REAL_DOUBLE_GET_D.get(c, number.address()), type);
        }
        List<Value> arguments = List.of(basics.text(c, number).address(), b.zero(RefType.BYTES));
        return b.call(type == FloatType.F80 ? "strtold" : "strtof128", List.of(type), arguments)
                .get(0);
    }
}
