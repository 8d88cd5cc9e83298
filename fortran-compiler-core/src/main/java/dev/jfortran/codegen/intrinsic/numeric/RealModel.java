package dev.jfortran.codegen.intrinsic.numeric;

import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.MathOp;
import dev.jfortran.semantics.numeric.RealFormat;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The functions that take a real apart into its exponent and fraction, or put one together (F2018 16.4). */
public final class RealModel {
    /** A scale factor that takes every finite number but zero out of range. */
    private static final int WIDEST_SCALE = 1 << 16;

    private RealModel() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "exponent" -> call -> call.unary(x -> exponent(call.builder(), x));
            case "fraction" -> call -> call.unary(x -> fraction(call.builder(), x));
            case "scale" -> call -> call.binary((x, i) -> scale(call.builder(), x, i));
            case "set_exponent" -> call -> call.binary((x, i) -> scale(call.builder(), fraction(call.builder(), x), i));
            case "spacing" -> call -> call.unary(x -> spacing(call.builder(), x));
            case "rrspacing" -> call -> call.unary(x -> rrspacing(call.builder(), x));
            case "nearest" -> call -> call.binary((x, s) -> nearest(call.builder(), x, s));
            default -> null;
        };
    }

    private static Value exponent(Builder b, Value x) {
        return b.ifValue(Reals.isFinite(b, x), () -> finiteExponent(b, x), () -> b.i32(Integer.MAX_VALUE));
    }

    private static Value finiteExponent(Builder b, Value x) {
        return b.ifValue(
                b.compare(Comparison.EQ, x, 0),
                () -> b.i32(0),
                () -> b.add(b.convert(b.libm("logb", x.type(), x), IntegerType.I32), 1));
    }

    private static Value fraction(Builder b, Value x) {
        return ifFinite(b, x, () -> scale(b, x, b.neg(finiteExponent(b, x))));
    }

    private static Value scale(Builder b, Value x, Value power) {
        Value bounded = ((IntegerType) power.type()).bits() <= Integer.SIZE
                ? power
                : b.max(b.min(power, b.constant(power.type(), WIDEST_SCALE)), b.constant(power.type(), -WIDEST_SCALE));
        return b.libm("scalbn", x.type(), x, b.convert(bounded, IntegerType.I32));
    }

    private static Value spacing(Builder b, Value x) {
        RealFormat format = Reals.format(x);
        return ifFinite(b, x, () -> {
            Value least = b.i32(format.minExponent() - 1);
            Value power = b.max(b.add(finiteExponent(b, x), -format.digits()), least);
            return scale(b, b.constant(x.type(), 1), b.select(b.compare(Comparison.EQ, x, 0), least, power));
        });
    }

    private static Value rrspacing(Builder b, Value x) {
        return ifFinite(
                b, x, () -> scale(b, b.abs(x), b.sub(b.i32(Reals.format(x).digits()), finiteExponent(b, x))));
    }

    private static Value nearest(Builder b, Value x, Value direction) {
        Value infinity = Reals.constant(b, Reals.format(x).infinity());
        return b.libm("nextafter", x.type(), x, b.math(MathOp.COPYSIGN, infinity, b.convert(direction, x.type())));
    }

    /** The result for a number, and a NaN for an infinity or a NaN. */
    private static Value ifFinite(Builder b, Value x, Supplier<Value> result) {
        return b.ifValue(
                Reals.isFinite(b, x),
                result,
                () -> Reals.constant(b, Reals.format(x).nan()));
    }
}
