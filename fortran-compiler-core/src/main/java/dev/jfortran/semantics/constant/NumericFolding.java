package dev.jfortran.semantics.constant;

import dev.jfortran.asr.ArithmeticOperator;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.RelationalOperator;
import dev.jfortran.semantics.numeric.Complex;
import dev.jfortran.semantics.numeric.ComplexFunctions;
import dev.jfortran.semantics.numeric.Real;
import dev.jfortran.semantics.numeric.RealFormat;
import dev.jfortran.semantics.numeric.RealFunctions;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The elemental numeric, mathematical and floating-point manipulation functions, on scalars. */
final class NumericFolding {
    private NumericFolding() {}

    static @Nullable Value fold(ConstantCall call) {
        String name = call.name();
        return switch (name) {
            case "abs" -> abs(call, call.get(0));
            case "aimag" -> Value.of(call.get(0).complex().im());
            case "conjg" -> Value.of(call.get(0).complex().conjugate());
            case "cmplx" -> Value.of(new Complex(real(call, 0), real(call, 1)));
            case "aint" -> wholeReal(call, RoundingMode.DOWN);
            case "anint" -> wholeReal(call, RoundingMode.HALF_UP);
            case "nint" -> call.operations().rounded(real(call, 0), RoundingMode.HALF_UP, call.type());
            case "ceiling" -> call.operations().rounded(real(call, 0), RoundingMode.CEILING, call.type());
            case "floor" -> call.operations().rounded(real(call, 0), RoundingMode.FLOOR, call.type());
            case "dim" ->
                Operations.compare(RelationalOperator.LESS_EQUAL, call.get(0), call.get(1))
                        ? zero(call.operations(), call.type())
                        : call.operations().arithmetic(ArithmeticOperator.SUBTRACT, call.get(0), call.get(1));
            case "max", "min" -> extremum(call);
            case "mod", "modulo" -> remainder(call);
            case "sign" -> sign(call, call.get(0), call.get(1));
            case "out_of_range" -> call.result(isOutOfRange(call));
            case "atan2", "atan2d", "atan2pi" -> result(call, RealFunctions.atan2(name, real(call, 0), real(call, 1)));
            case "hypot" ->
                result(call, RealFunctions.norm(call.get(0).format(), List.of(real(call, 0), real(call, 1))));
            case "bessel_jn", "bessel_yn" ->
                result(
                        call,
                        RealFunctions.bessel(
                                name.equals("bessel_jn"), call.get(0).toLong(), real(call, 1)));
            case "acos",
                    "acosd",
                    "acosh",
                    "acospi",
                    "asin",
                    "asind",
                    "asinh",
                    "asinpi",
                    "atan",
                    "atand",
                    "atanh",
                    "atanpi",
                    "bessel_j0",
                    "bessel_j1",
                    "bessel_y0",
                    "bessel_y1",
                    "cos",
                    "cosd",
                    "cosh",
                    "cospi",
                    "erf",
                    "erfc",
                    "erfc_scaled",
                    "exp",
                    "gamma",
                    "log",
                    "log10",
                    "log_gamma",
                    "sin",
                    "sind",
                    "sinh",
                    "sinpi",
                    "sqrt",
                    "tan",
                    "tand",
                    "tanh",
                    "tanpi" -> mathematical(call, call.get(0));
            case "exponent", "fraction", "rrspacing", "set_exponent", "spacing" -> ofModel(call, real(call, 0));
            case "nearest" -> Value.of(real(call, 0).next(!real(call, 1).isNegative()));
            case "scale" -> Value.of(real(call, 0).scale(call.get(1).toLong()));
            case "isnan" -> call.result(real(call, 0).isNan());

            case "is_iostat_end" -> call.result(call.get(0).toLong() == -1);
            case "is_iostat_eor" -> call.result(call.get(0).toLong() == -2);
            default -> null;
        };
    }

    private static Real real(ConstantCall call, int position) {
        return call.get(position).real();
    }

    private static Value result(ConstantCall call, @Nullable Real value) {
        return Value.of(Operations.computed(call.name(), value));
    }

    static Value zero(Operations operations, DataType type) {
        return operations.convert(Value.of(new DataType.IntegerType(1), 0), type);
    }

    private static Value abs(ConstantCall call, Value x) {
        return switch (x.category()) {
            case INTEGER -> call.operations().integer(call.type(), x.integer().abs());
            case REAL -> Value.of(x.real().abs());
            default ->
                result(
                        call,
                        RealFunctions.norm(
                                x.format(),
                                List.of(x.complex().re(), x.complex().im())));
        };
    }

    private static Value sign(ConstantCall call, Value a, Value b) {
        if (a.category() == Category.REAL) {
            return Value.of(a.real().withSign(b.real().isNegative()));
        }
        BigInteger magnitude = a.integer().abs();
        return call.operations().integer(call.type(), b.integer().signum() < 0 ? magnitude.negate() : magnitude);
    }

    private static Value wholeReal(ConstantCall call, RoundingMode mode) {
        Real x = real(call, 0);
        RealFormat format = RealFormat.ofKind(DataTypes.kind(call.type()));
        return Value.of(x.isFinite() ? format.of(x.toInteger(mode)).withSign(x.isNegative()) : x.convert(format));
    }

    private static Value extremum(ConstantCall call) {
        RelationalOperator better = call.name().equals("max") ? RelationalOperator.GREATER : RelationalOperator.LESS;
        Value best = call.get(0);
        long length = 0;
        for (Value each : call.present()) {
            best = Operations.isNan(best) || Operations.compare(better, each, best) ? each : best;
            length = Math.max(length, Shapes.length(each.element()));
        }
        return best.category() == Category.CHARACTER
                ? Value.ofText(best.kind(), Operations.padded(best.text(), (int) length))
                : best;
    }

    private static Value remainder(ConstantCall call) {
        boolean floored = call.name().equals("modulo");
        if (call.get(0).category() == Category.INTEGER) {
            BigInteger p = Operations.divisor(call.get(1).integer());
            BigInteger rest = call.get(0).integer().remainder(p);
            return Value.of(call.type(), floored && rest.signum() == -p.signum() ? rest.add(p) : rest);
        }
        Real p = real(call, 1);
        Real rest = real(call, 0).remainder(p);
        if (!floored || rest.isNegative() == p.isNegative()) {
            return Value.of(rest);
        }
        return Value.of(rest.isZero() ? rest.negate() : rest.add(p));
    }

    private static boolean isOutOfRange(ConstantCall call) {
        Value x = call.get(0);
        Value mold = call.get(1);
        boolean finite = x.category() == Category.INTEGER || x.real().isFinite();
        if (mold.category() == Category.REAL) {
            return finite
                    && !call.operations().convert(x, mold.element()).real().isFinite();
        }
        if (!finite) {
            return true;
        }
        BigInteger whole = x.category() == Category.INTEGER
                ? x.integer()
                : x.real().toInteger(call.isTrue(2) ? RoundingMode.HALF_UP : RoundingMode.DOWN);
        return whole.bitLength() >= Byte.SIZE * mold.kind();
    }

    private static Value mathematical(ConstantCall call, Value x) {
        if (x.category() == Category.COMPLEX) {
            return Value.of(Operations.computed(call.name(), ComplexFunctions.apply(call.name(), x.complex())));
        }
        Value result = result(call, RealFunctions.apply(call.name(), x.real()));
        if (result.real().isNan() && !x.real().isNan()) {
            throw new FoldException(FoldMessage.OUTSIDE_DOMAIN, call.name());
        }
        return result;
    }

    private static Value ofModel(ConstantCall call, Real x) {
        RealFormat format = x.format();
        if (call.name().equals("exponent")) {
            return call.result(x.isFinite() ? x.exponent() : Integer.MAX_VALUE);
        }
        if (!x.isFinite()) {
            return Value.of(format.nan());
        }
        Real fraction = x.scale(-x.exponent());
        return Value.of(
                switch (call.name()) {
                    case "fraction" -> fraction;
                    case "rrspacing" -> fraction.abs().scale(format.digits());
                    case "set_exponent" -> fraction.scale(call.get(1).toLong());
                    default ->
                        x.isZero()
                                ? format.tiny()
                                : format.powerOfTwo(Math.max(x.exponent() - format.digits(), format.minExponent() - 1));
                });
    }
}
