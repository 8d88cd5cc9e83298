package dev.jfortran.codegen.intrinsic.numeric;

import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.MathOp;
import dev.jfortran.semantics.numeric.RealFormat;
import java.util.function.Function;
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

    private record Split(Value exponent, Value fraction) {}

    /** Reads the parts of a finite number from its bits. The x87 format goes by way of the next, which holds it. */
    private static Split split(Builder b, Value number) {
        Value x = number.type() == FloatType.F80 ? b.convert(number, FloatType.F128) : number;
        RealFormat format = Reals.format(x);
        IntegerType word = IntegerType.ofBytes(format.kind());
        Value isSubnormal = b.compare(Comparison.LT, b.abs(x), Reals.constant(b, format.tiny()));
        Value factor =
                b.select(isSubnormal, Reals.constant(b, format.powerOfTwo(format.digits())), b.constant(x.type(), 1));
        Value bits = b.bitcast(b.mul(x, factor), word);
        Value field = b.constant(IntegerAttr.of(word, format.infinity().bits()));
        Value half = b.constant(IntegerAttr.of(word, format.powerOfTwo(-1).bits()));
        Value steps = b.binary(ArithOp.SHRSI, b.sub(b.and(bits, field), half), b.constant(word, format.digits() - 1L));
        Value exponent =
                b.sub(b.convert(steps, IntegerType.I32), b.select(isSubnormal, b.i32(format.digits()), b.i32(0)));
        Value fraction = b.convert(b.bitcast(b.or(b.and(bits, b.not(field)), half), x.type()), number.type());
        Value isZero = b.compare(Comparison.EQ, number, 0);
        return new Split(b.select(isZero, b.i32(0), exponent), b.select(isZero, number, fraction));
    }

    private static Value exponent(Builder b, Value x) {
        return b.select(Reals.isFinite(b, x), split(b, x).exponent(), b.i32(Integer.MAX_VALUE));
    }

    private static Value fraction(Builder b, Value x) {
        return ifFinite(b, x, split(b, x).fraction());
    }

    private static Value scale(Builder b, Value x, Value power) {
        Value bounded = ((IntegerType) power.type()).bits() <= Integer.SIZE
                ? power
                : b.max(b.min(power, b.constant(power.type(), WIDEST_SCALE)), b.constant(power.type(), -WIDEST_SCALE));
        return b.libm("scalbn", x.type(), x, b.convert(bounded, IntegerType.I32));
    }

    private static Value spacing(Builder b, Value x) {
        RealFormat format = Reals.format(x);
        Value least = b.i32(format.minExponent() - 1);
        Value power = b.max(b.add(split(b, x).exponent(), -format.digits()), least);
        return ifFinite(
                b, x, scale(b, b.constant(x.type(), 1), b.select(b.compare(Comparison.EQ, x, 0), least, power)));
    }

    private static Value rrspacing(Builder b, Value x) {
        RealFormat format = Reals.format(x);
        return b.mul(b.abs(fraction(b, x)), Reals.constant(b, format.powerOfTwo(format.digits())));
    }

    private static Value nearest(Builder b, Value x, Value direction) {
        Value infinity = Reals.constant(b, Reals.format(x).infinity());
        return b.libm("nextafter", x.type(), x, b.math(MathOp.COPYSIGN, infinity, b.convert(direction, x.type())));
    }

    /** The result for a number, and a NaN for an infinity or a NaN. */
    private static Value ifFinite(Builder b, Value x, Value result) {
        return b.select(
                Reals.isFinite(b, x), result, Reals.constant(b, Reals.format(x).nan()));
    }
}
