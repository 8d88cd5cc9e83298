package dev.jfortran.codegen.intrinsic.numeric;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.MathOp;
import dev.jfortran.semantics.numeric.RealFormat;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parts of complex numbers, rounding to whole numbers, and the range of a conversion. */
public final class Conversions {
    private Conversions() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "cmplx" -> Conversions::cmplx;
            case "aimag" -> call -> call.unary(call.builder()::im);
            case "conjg" -> call -> call.unary(call.builder()::conjugate);
            case "aint" -> call -> call.unary(x -> call.builder().math(MathOp.TRUNC, x));
            case "anint" -> call -> call.unary(x -> call.builder().math(MathOp.ROUND, x));
            case "nint" -> call -> call.unary(x -> truncatingToNearest(call.builder(), x));
            case "floor" -> call -> call.unary(x -> directed(call, x, Comparison.GT, -1));
            case "ceiling" -> call -> call.unary(x -> directed(call, x, Comparison.LT, 1));
            case "out_of_range" -> Conversions::outOfRange;
            default -> null;
        };
    }

    private static Entity cmplx(Invocation call) {
        Builder b = call.builder();
        FloatType part = ((ComplexType) call.valueType()).part();
        DataType partType = new DataType.RealType(DataTypes.kind(call.type()));
        return call.elemental(
                List.of(call.data(0), call.dataOr(1, partType, b.zero(part))),
                parts -> b.complex(parts.get(0), parts.get(1)));
    }

    /** Adding the number just below a half rounds exactly, with no call and in a way that vectorizes. */
    private static Value truncatingToNearest(Builder b, Value x) {
        RealFormat format = Reals.format(x);
        Value almostHalf = Reals.constant(b, format.powerOfTwo(-1).next(false));
        return b.add(b.fence(x), b.math(MathOp.COPYSIGN, almostHalf, x));
    }

    /** Truncates, and takes a step if that went the wrong way. */
    private static Value directed(Invocation call, Value x, Comparison wrongWay, int step) {
        Builder b = call.builder();
        Value truncated = b.convert(x, call.valueType());
        Value overshot = b.compare(wrongWay, b.convert(truncated, x.type()), x);
        return b.add(truncated, b.mul(b.convert(overshot, truncated.type()), step));
    }

    private static Entity outOfRange(Invocation call) {
        Builder b = call.builder();
        Type mold = call.context().type(call.argument(1).type());
        Entity subject = call.data(0);
        Value round = call.scalarOr(2, b.bool(false));
        return call.elemental(List.of(subject), values -> {
            Value x = values.get(0);
            if (x.type() instanceof IntegerType) {
                // Every real kind has the range of every integer kind.
                return mold instanceof FloatType
                        ? b.bool(false)
                        : b.compare(Comparison.NE, b.convert(b.convert(x, mold), x.type()), x);
            }
            return mold instanceof IntegerType integer
                    ? exceeds(
                            b, b.ifValue(round, () -> b.math(MathOp.ROUND, x), () -> b.math(MathOp.TRUNC, x)), integer)
                    : exceeds(b, x, (FloatType) mold);
        });
    }

    private static Value exceeds(Builder b, Value whole, IntegerType mold) {
        Value limit = Reals.constant(b, Reals.format(whole).powerOfTwo(mold.bits() - 1));
        return b.not(b.and(b.compare(Comparison.GE, whole, b.neg(limit)), b.compare(Comparison.LT, whole, limit)));
    }

    private static Value exceeds(Builder b, Value x, FloatType mold) {
        Value limit = Reals.constant(b, Reals.format(mold).huge().convert(Reals.format(x)));
        return b.and(Reals.isFinite(b, x), b.compare(Comparison.GT, b.abs(x), limit));
    }
}
