package dev.jfortran.semantics.constant;

import dev.jfortran.asr.ArithmeticOperator;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.LogicalOperator;
import dev.jfortran.asr.RelationalOperator;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.semantics.numeric.Complex;
import dev.jfortran.semantics.numeric.ComplexFunctions;
import dev.jfortran.semantics.numeric.Real;
import dev.jfortran.semantics.numeric.RealFormat;
import dev.jfortran.semantics.numeric.RealFunctions;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The intrinsic operations and conversions, on scalars. */
final class Operations {
    /** Past this exponent, a power of any integer but 0, 1 and -1 overflows every kind. */
    private static final BigInteger OVERFLOWING_EXPONENT = BigInteger.valueOf(128);

    private final Diagnostics diagnostics;
    private final long range;

    Operations(Diagnostics diagnostics, long range) {
        this.diagnostics = diagnostics;
        this.range = range;
    }

    /** An integer result, with a warning if it overflows. */
    Value integer(DataType type, BigInteger exact) {
        Value value = Value.of(type, exact);
        if (!value.integer().equals(exact)) {
            diagnostics.warning(range, FoldMessage.INTEGER_OVERFLOW, value.kind());
        }
        return value;
    }

    /** A real result, with a warning if finite operands gave an infinity or a NaN. */
    private Value real(Real result, boolean finiteOperands) {
        if (finiteOperands && !result.isFinite()) {
            diagnostics.warning(range, FoldMessage.NOT_FINITE, result.isNan() ? "a NaN" : "an infinity");
        }
        return Value.of(result);
    }

    Value negate(Value x) {
        return switch (x.category()) {
            case INTEGER -> integer(x.element(), x.integer().negate());
            case REAL -> Value.of(x.real().negate());
            default -> Value.of(x.complex().negate());
        };
    }

    Value arithmetic(ArithmeticOperator operator, Value left, Value right) {
        return switch (left.category()) {
            case INTEGER -> integer(left.element(), ofIntegers(operator, left.integer(), right.integer()));
            case REAL ->
                real(
                        ofReals(operator, left.real(), right),
                        left.real().isFinite()
                                && (right.category() != Category.REAL
                                        || right.real().isFinite()));
            default -> Value.of(ofComplexes(operator, left.complex(), right));
        };
    }

    private static BigInteger ofIntegers(ArithmeticOperator operator, BigInteger a, BigInteger b) {
        return switch (operator) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE -> a.divide(divisor(b));
            case POWER -> power(a, b);
        };
    }

    static BigInteger divisor(BigInteger value) {
        if (value.signum() == 0) {
            throw new FoldException(FoldMessage.DIVISION_BY_ZERO);
        }
        return value;
    }

    private static BigInteger power(BigInteger base, BigInteger exponent) {
        if (base.abs().equals(BigInteger.ONE)) {
            return exponent.testBit(0) ? base : BigInteger.ONE;
        }
        if (exponent.signum() < 0) {
            return BigInteger.ONE.divide(divisor(base));
        }
        if (exponent.compareTo(OVERFLOWING_EXPONENT) <= 0 || base.signum() == 0) {
            return base.pow(exponent.min(OVERFLOWING_EXPONENT).intValue());
        }
        // The low bits are right, and the high one shows the overflow.
        int width = OVERFLOWING_EXPONENT.intValue();
        return base.modPow(exponent, BigInteger.ONE.shiftLeft(width)).setBit(width);
    }

    private static Real ofReals(ArithmeticOperator operator, Real a, Value b) {
        return switch (operator) {
            case ADD -> a.add(b.real());
            case SUBTRACT -> a.subtract(b.real());
            case MULTIPLY -> a.multiply(b.real());
            case DIVIDE -> a.divide(b.real());
            case POWER ->
                b.category() == Category.INTEGER
                        ? RealFunctions.power(a, b.integer())
                        : computed("**", RealFunctions.power(a, b.real()));
        };
    }

    private static Complex ofComplexes(ArithmeticOperator operator, Complex a, Value b) {
        return switch (operator) {
            case ADD -> a.add(b.complex());
            case SUBTRACT -> a.add(b.complex().negate());
            case MULTIPLY -> a.multiply(b.complex());
            case DIVIDE -> a.divide(b.complex());
            case POWER ->
                computed(
                        "**",
                        b.category() == Category.INTEGER
                                ? ComplexFunctions.power(a, b.integer())
                                : ComplexFunctions.power(a, b.complex()));
        };
    }

    static <T> T computed(String operation, @Nullable T result) {
        if (result == null) {
            throw new FoldException(FoldMessage.NOT_COMPUTABLE, operation);
        }
        return result;
    }

    static boolean logical(LogicalOperator operator, boolean a, boolean b) {
        return switch (operator) {
            case AND -> a && b;
            case OR -> a || b;
            case EQV -> a == b;
            case NEQV -> a != b;
        };
    }

    static boolean compare(RelationalOperator operator, Value a, Value b) {
        if (isNan(a) || isNan(b)) {
            return operator == RelationalOperator.NOT_EQUAL;
        }
        int order = order(a, b);
        return switch (operator) {
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case LESS -> order < 0;
            case LESS_EQUAL -> order <= 0;
            case GREATER -> order > 0;
            case GREATER_EQUAL -> order >= 0;
        };
    }

    static boolean isNan(Value x) {
        return switch (x.category()) {
            case REAL -> x.real().isNan();
            case COMPLEX -> x.complex().re().isNan() || x.complex().im().isNan();
            default -> false;
        };
    }

    /** For complex and logical values, only whether the result is zero has meaning. */
    private static int order(Value a, Value b) {
        return switch (a.category()) {
            case INTEGER -> a.integer().compareTo(b.integer());
            case REAL -> a.real().compare(b.real());
            case COMPLEX ->
                a.complex().re().compare(b.complex().re())
                        | a.complex().im().compare(b.complex().im());
            case LOGICAL -> Boolean.compare(a.isTrue(), b.isTrue());
            default -> {
                int length = (int) Math.max(Shapes.length(a.element()), Shapes.length(b.element()));
                yield Arrays.compareUnsigned(padded(a.text(), length), padded(b.text(), length));
            }
        };
    }

    /** A string cut, or padded with blanks, to a length. */
    static int[] padded(int[] text, int length) {
        int[] result = Arrays.copyOf(text, length);
        Arrays.fill(result, Math.min(text.length, length), length, ' ');
        return result;
    }

    /** A string keeps its length, and a value of derived type is unchanged. */
    Value convert(Value x, DataType target) {
        int kind = DataTypes.kind(target);
        return switch (Category.of(target)) {
            case INTEGER -> toInteger(x, target);
            case REAL -> Value.of(toReal(x, RealFormat.ofKind(kind)));
            case COMPLEX ->
                Value.of(
                        x.category() == Category.COMPLEX
                                ? x.complex().convert(RealFormat.ofKind(kind))
                                : Complex.of(toReal(x, RealFormat.ofKind(kind))));
            case LOGICAL ->
                Value.of(
                        target,
                        x.category() == Category.LOGICAL
                                ? x.isTrue()
                                : x.integer().signum() != 0);
            case CHARACTER -> kind == x.kind() ? x : Value.ofText(kind, narrowed(x.text(), kind));
            default -> x;
        };
    }

    private static int[] narrowed(int[] text, int kind) {
        for (int i = 0; kind == 1 && i < text.length; i++) {
            text[i] = text[i] >>> Byte.SIZE == 0 ? text[i] : '?';
        }
        return text;
    }

    private Value toInteger(Value x, DataType target) {
        return switch (x.category()) {
            case BOZ -> Value.of(target, x.integer());
            case INTEGER -> integer(target, x.integer());
            case LOGICAL -> Value.of(target, x.isTrue() ? 1 : 0);
            default -> rounded(toReal(x, x.format()), RoundingMode.DOWN, target);
        };
    }

    Value rounded(Real x, RoundingMode mode, DataType target) {
        return integer(target, computed("int", x.isFinite() ? x.toInteger(mode) : null));
    }

    private static Real toReal(Value x, RealFormat format) {
        return switch (x.category()) {
            case BOZ -> format.fromBits(x.integer().mod(BigInteger.ONE.shiftLeft(Byte.SIZE * format.kind())));
            case INTEGER -> format.of(x.integer());
            case REAL -> x.real().convert(format);
            default -> x.complex().re().convert(format);
        };
    }
}
