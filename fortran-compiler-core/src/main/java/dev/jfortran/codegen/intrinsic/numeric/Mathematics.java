package dev.jfortran.codegen.intrinsic.numeric;

import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.MathOp;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The elementary and the special functions. */
public final class Mathematics {
    /** From here on the asymptotic series of ERFC_SCALED, cut off after so many terms, is exact in every kind. */
    private static final int ASYMPTOTIC_FROM = 12;

    private static final int ASYMPTOTIC_TERMS = 45;

    private Mathematics() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "sqrt" -> operation(MathOp.SQRT);
            case "exp" -> operation(MathOp.EXP);
            case "log" -> operation(MathOp.LOG);
            case "log10" -> operation(MathOp.LOG10);
            case "sin" -> operation(MathOp.SIN);
            case "cos" -> operation(MathOp.COS);
            case "tan" -> operation(MathOp.TAN);
            case "asin" -> operation(MathOp.ASIN);
            case "acos" -> operation(MathOp.ACOS);
            case "atan" -> operation(MathOp.ATAN);
            case "sinh" -> operation(MathOp.SINH);
            case "cosh" -> operation(MathOp.COSH);
            case "tanh" -> operation(MathOp.TANH);
            case "asinh" -> operation(MathOp.ASINH);
            case "acosh" -> operation(MathOp.ACOSH);
            case "atanh" -> operation(MathOp.ATANH);
            case "erf" -> operation(MathOp.ERF);
            case "erfc" -> operation(MathOp.ERFC);
            case "atan2" -> call -> call.binary((y, x) -> call.builder().math(MathOp.ATAN2, y, x));
            case "hypot" -> call -> call.binary((x, y) -> call.builder().libm("hypot", x.type(), x, y));
            case "erfc_scaled" -> call -> call.unary(x -> erfcScaled(call.builder(), x));
            case "gamma" -> libm("tgamma");
            case "log_gamma" -> libm("lgamma");
            case "bessel_j0" -> libm("j0");
            case "bessel_j1" -> libm("j1");
            case "bessel_y0" -> libm("y0");
            case "bessel_y1" -> libm("y1");
            case "bessel_jn" -> call -> bessel(call, "jn");
            case "bessel_yn" -> call -> bessel(call, "yn");
            default -> null;
        };
    }

    private static Function<Invocation, Entity> operation(MathOp function) {
        return call -> call.unary(x -> call.builder().math(function, x));
    }

    private static Function<Invocation, Entity> libm(String name) {
        return call -> call.unary(x -> call.builder().libm(name, x.type(), x));
    }

    private static Entity bessel(Invocation call, String name) {
        Builder b = call.builder();
        BinaryOperator<Value> ofOrder = (n, x) -> b.libm(name, x.type(), b.convert(n, IntegerType.I32), x);
        if (!call.has(2)) {
            return call.binary(ofOrder);
        }
        Value first = call.index(0);
        Value count = ArrayEntities.extent(call.context(), first, call.index(1));
        Value x = call.scalar(2);
        return ArrayEntities.lazy(
                call.context(),
                Element.of(call.type()),
                List.of(count),
                indices -> call.result(ofOrder.apply(b.add(first, indices.get(0)), x)));
    }

    /** A wider kind absorbs the error that the exponential magnifies. */
    private static Value erfcScaled(Builder b, Value argument) {
        FloatType wide = switch ((FloatType) argument.type()) {
            case F32 -> FloatType.F64;
            case F64 -> FloatType.F80;
            case F80, F128 -> FloatType.F128;
        };
        Value x = b.convert(argument, wide);
        return b.ifValue(
                b.compare(Comparison.GE, x, ASYMPTOTIC_FROM),
                () -> asymptoticErfcScaled(b, x),
                () -> b.mul(b.math(MathOp.EXP, b.mul(x, x)), b.math(MathOp.ERFC, x)));
    }

    /** (1 - 1/(2x²) + 3/(2x²)² - 15/(2x²)³ + ...) / (x √π), summed from its smallest term. */
    private static Value asymptoticErfcScaled(Builder b, Value x) {
        Value one = b.constant(x.type(), 1);
        Value ratio = b.div(b.div(b.real((FloatType) x.type(), 0.5), x), x);
        Value sum = b.forLoop(b.i64(ASYMPTOTIC_TERMS), List.of(one), (i, inner) -> {
                    Value odd = b.convert(b.sub(b.i64(2 * ASYMPTOTIC_TERMS - 1), b.mul(i, 2)), x.type());
                    return List.of(b.sub(one, b.mul(b.mul(odd, ratio), inner.get(0))));
                })
                .get(0);
        return b.div(b.div(sum, Reals.constant(b, Reals.format(x).of(Angles.PI).sqrt())), x);
    }
}
