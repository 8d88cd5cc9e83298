package dev.jfortran.codegen.intrinsic.array;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.MathOp;
import dev.jfortran.semantics.numeric.RealFormat;
import java.util.Collections;
import java.util.List;

/**
 * NORM2, by Blue's algorithm: the squares of large, middling and small elements are summed apart, each scaled by a power
 * of two. That needs no division and no branch, and neither overflows nor underflows unless the result does.
 */
final class Norm2 implements Accumulator {
    private final Invocation call;
    private final Builder b;
    private final RealFormat format;
    private final FloatType type;
    private final int downScale;
    private final int upScale;

    private Norm2(Invocation call) {
        this.call = call;
        this.b = call.builder();
        this.format = RealFormat.ofKind(DataTypes.kind(call.type()));
        this.type = (FloatType) call.valueType();
        this.downScale = -(format.maxExponent() + format.digits()) / 2;
        this.upScale = -Math.floorDiv(format.minExponent() - format.digits(), 2);
    }

    static Entity lower(Invocation call) {
        return Reduction.of(call, call.data(0), Element.of(call.type()), new Norm2(call));
    }

    @Override
    public List<Value> initial() {
        return Collections.nCopies(3, b.zero(type));
    }

    @Override
    public List<Value> next(List<Value> state, Entity element, List<Value> position) {
        Value x = b.abs(Scalars.load(call.context(), element));
        Value large = b.compare(Comparison.GT, x, power((format.maxExponent() - format.digits() + 1) / 2));
        Value small = b.compare(Comparison.LT, x, power(Math.floorDiv(format.minExponent(), 2)));
        return List.of(
                addSquare(state.get(0), large, x, downScale),
                addSquare(state.get(1), b.not(b.or(large, small)), x, 0),
                addSquare(state.get(2), small, x, upScale));
    }

    private Value addSquare(Value sum, Value belongs, Value x, int scale) {
        Value scaled = b.mul(b.select(belongs, x, b.zero(type)), power(scale));
        return b.addReassoc(sum, b.mul(scaled, scaled));
    }

    @Override
    public Entity result(List<Value> state) {
        Value middling = root(state.get(1), 0);
        Value hasLarge = b.compare(Comparison.GT, state.get(0), 0);
        return call.result(b.ifValue(
                b.or(hasLarge, b.compare(Comparison.GT, state.get(2), 0)),
                () -> b.libm(
                        "hypot",
                        type,
                        b.ifValue(hasLarge, () -> root(state.get(0), downScale), () -> root(state.get(2), upScale)),
                        middling),
                () -> middling));
    }

    private Value root(Value squares, int scale) {
        return b.mul(b.math(MathOp.SQRT, squares), power(-scale));
    }

    private Value power(int exponent) {
        return b.constant(FloatAttr.ofBits(type, format.powerOfTwo(exponent).bits()));
    }
}
