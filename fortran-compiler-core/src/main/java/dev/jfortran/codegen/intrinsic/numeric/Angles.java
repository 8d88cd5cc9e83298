package dev.jfortran.codegen.intrinsic.numeric;

import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.MathOp;
import dev.jfortran.semantics.numeric.Real;
import dev.jfortran.semantics.numeric.RealFormat;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Trigonometry in degrees and in half revolutions, which is exact at multiples of a right angle. */
public final class Angles {
    static final BigDecimal PI =
            new BigDecimal("3.14159265358979323846264338327950288419716939937510582097494459230781");

    private static final MathContext PRECISION = new MathContext(PI.precision());
    private static final int DEGREES = 180;
    private static final int HALF_REVOLUTIONS = 1;

    private final Builder b;
    private final FloatType type;
    private final int halfTurn;

    private Angles(Invocation call, int halfTurn) {
        this.b = call.builder();
        this.type = (FloatType) call.valueType();
        this.halfTurn = halfTurn;
    }

    public static @Nullable Function<Invocation, Entity> function(String name) {
        int unit = name.endsWith("pi") ? HALF_REVOLUTIONS : DEGREES;
        return switch (name) {
            case "sind", "sinpi" -> call -> call.unary(new Angles(call, unit)::sin);
            case "cosd", "cospi" -> call -> call.unary(new Angles(call, unit)::cos);
            case "tand", "tanpi" -> call -> call.unary(new Angles(call, unit)::tan);
            case "asind", "asinpi" -> call -> call.unary(x -> new Angles(call, unit).inverse(MathOp.ASIN, x));
            case "acosd", "acospi" -> call -> call.unary(x -> new Angles(call, unit).inverse(MathOp.ACOS, x));
            case "atand", "atanpi" -> call -> call.unary(x -> new Angles(call, unit).inverse(MathOp.ATAN, x));
            case "atan2d", "atan2pi" ->
                call -> call.binary((y, x) -> new Angles(call, unit).inverse(MathOp.ATAN2, y, x));
            default -> null;
        };
    }

    /** An angle as 0 to 3 right angles, and a rest of at most half a right angle either way. */
    private record Reduced(Value quadrant, Value rest) {}

    /** Each step is exact. */
    private Reduced reduce(Value angle) {
        Value right = b.real(type, halfTurn / 2.0);
        Value withinTurn = b.rem(angle, b.constant(type, 2L * halfTurn));
        Value count = b.math(MathOp.ROUND, b.div(withinTurn, right));
        Value turns = b.math(MathOp.FLOOR, b.mul(count, b.real(type, 0.25)));
        return new Reduced(b.sub(count, b.mul(turns, 4)), b.sub(withinTurn, b.mul(count, right)));
    }

    private Value sin(Value angle) {
        Reduced reduced = reduce(angle);
        Value value = b.ifValue(isIn(reduced, 1, 3), () -> cosOfRest(reduced), () -> sinOfRest(reduced));
        return signed(value, isIn(reduced, 2, 3), b.math(MathOp.COPYSIGN, b.zero(type), angle));
    }

    private Value cos(Value angle) {
        Reduced reduced = reduce(angle);
        Value value = b.ifValue(isIn(reduced, 1, 3), () -> sinOfRest(reduced), () -> cosOfRest(reduced));
        return signed(value, isIn(reduced, 1, 2), b.zero(type));
    }

    private Value tan(Value angle) {
        Reduced reduced = reduce(angle);
        Value isOdd = isIn(reduced, 1, 3);
        return b.ifValue(b.compare(Comparison.EQ, reduced.rest(), 0), () -> b.div(sin(angle), cos(angle)), () -> {
            Value tangent = exactAt(reduced, 4, 1, MathOp.TAN);
            return b.ifValue(isOdd, () -> b.div(b.constant(type, -1), tangent), () -> tangent);
        });
    }

    private Value isIn(Reduced angle, int quadrant, int other) {
        return b.or(
                b.compare(Comparison.EQ, angle.quadrant(), quadrant),
                b.compare(Comparison.EQ, angle.quadrant(), other));
    }

    private Value signed(Value value, Value negated, Value zero) {
        return b.select(b.compare(Comparison.EQ, value, 0), zero, b.select(negated, b.neg(value), value));
    }

    private Value sinOfRest(Reduced angle) {
        return halfTurn == DEGREES ? exactAt(angle, 6, 0.5, MathOp.SIN) : b.math(MathOp.SIN, radians(angle.rest()));
    }

    private Value cosOfRest(Reduced angle) {
        return b.math(MathOp.COS, radians(angle.rest()));
    }

    /** An odd function of the rest, which has an exact value at one part of a half turn. */
    private Value exactAt(Reduced angle, int parts, double exact, MathOp function) {
        return b.select(
                b.compare(Comparison.EQ, b.abs(angle.rest()), b.real(type, (double) halfTurn / parts)),
                b.math(MathOp.COPYSIGN, b.real(type, exact), angle.rest()),
                b.math(function, radians(angle.rest())));
    }

    /** The factor is taken in two parts, so that the product is rounded about once. */
    private Value radians(Value angle) {
        RealFormat format = Reals.format(type);
        BigDecimal factor = PI.divide(BigDecimal.valueOf(halfTurn), PRECISION);
        Real high = format.of(factor);
        Real low = format.of(factor.subtract(high.toDecimal()));
        return b.math(MathOp.FMA, angle, Reals.constant(b, high), b.mul(angle, Reals.constant(b, low)));
    }

    private Value inverse(MathOp function, Value... operands) {
        RealFormat format = Reals.format(type);
        Value radians = b.math(function, operands);
        Real pi = format.of(PI);
        return halfTurn == HALF_REVOLUTIONS
                ? b.div(radians, Reals.constant(b, pi))
                : b.mul(radians, Reals.constant(b, format.of(halfTurn).divide(pi)));
    }
}
