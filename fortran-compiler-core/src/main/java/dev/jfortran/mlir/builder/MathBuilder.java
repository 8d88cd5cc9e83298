package dev.jfortran.mlir.builder;

import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.FunctionAttribute;
import dev.jfortran.mlir.dialect.MathOp;
import dev.jfortran.mlir.dialect.Signature;
import java.util.List;
import java.util.OptionalLong;

/** Builds mathematical functions. */
public abstract class MathBuilder extends CallBuilder {
    MathBuilder(IrModule module) {
        super(module);
    }

    /** A function of operands of one type, which may be complex for the elementary functions. */
    public Value math(MathOp function, Value... operands) {
        Type type = operands[0].type();
        return type instanceof ComplexType
                ? libm("c" + function.libmName(), type, operands)
                : create(function, type, operands);
    }

    /** Calls a function of libm, such as {@code tgamma}, in the version for the result's precision. */
    public Value libm(String nameForDouble, Type result, Value... operands) {
        FloatType precision = result instanceof ComplexType complex ? complex.part() : (FloatType) result;
        List<Value> arguments = List.of(operands);
        Signature signature =
                Signature.of(Value.typesOf(arguments), List.of(result)).with(FunctionAttribute.READNONE);
        return call(MathOp.libmName(nameForDouble, precision), signature, arguments)
                .get(0);
    }

    /** The magnitude of an integer, a real or a complex number. */
    public Value abs(Value value) {
        if (value.type() instanceof ComplexType complex) {
            return libm("hypot", complex.part(), re(value), im(value));
        }
        IntegerAttr known = IntegerFolder.constant(value);
        if (known != null) {
            return constant(value.type(), Math.abs(known.low()));
        }
        return math(value.type() instanceof IntegerType ? MathOp.ABSI : MathOp.ABSF, value);
    }

    /** A power. The exponent is an integer of any width, or has the type of the base. */
    public Value pow(Value base, Value exponent) {
        if (!(exponent.type() instanceof IntegerType)) {
            return math(MathOp.POWF, base, exponent);
        }
        OptionalLong known = constantValue(exponent);
        Value magnitude =
                known.isPresent() ? constantPower(base, Math.abs(known.getAsLong())) : loopPower(base, abs(exponent));
        return ifValue(compare(Comparison.LT, exponent, 0), () -> reciprocal(base, magnitude), () -> magnitude);
    }

    /** One over a power. An integer power may have wrapped to zero, so the base decides. */
    private Value reciprocal(Value base, Value power) {
        return base.type() instanceof IntegerType
                ? select(compare(Comparison.EQ, abs(base), 1), power, zero(base.type()))
                : div(constant(base.type(), 1), power);
    }

    private Value constantPower(Value base, long unsignedExponent) {
        if (unsignedExponent == 0 || unsignedExponent == 1) {
            return unsignedExponent == 0 ? constant(base.type(), 1) : base;
        }
        Value root = constantPower(base, unsignedExponent >>> 1);
        Value square = times(root, root);
        return (unsignedExponent & 1) == 0 ? square : times(square, base);
    }

    /** Squares and multiplies, taking no square beyond the last that is needed: it could overflow. */
    private Value loopPower(Value base, Value unsignedExponent) {
        Value one = constant(unsignedExponent.type(), 1);
        Value first = select(isOdd(unsignedExponent), base, constant(base.type(), 1));
        return whileLoop(
                        List.of(first, base, binary(ArithOp.SHRUI, unsignedExponent, one)),
                        state -> compare(Comparison.NE, state.get(2), 0),
                        state -> {
                            Value square = times(state.get(1), state.get(1));
                            Value product = select(isOdd(state.get(2)), times(state.get(0), square), state.get(0));
                            return List.of(product, square, binary(ArithOp.SHRUI, state.get(2), one));
                        })
                .get(0);
    }

    private Value isOdd(Value integer) {
        return compare(Comparison.NE, and(integer, constant(integer.type(), 1)), 0);
    }

    private Value times(Value a, Value b) {
        return a.type() instanceof IntegerType ? binary(ArithOp.MULI, a, b) : mul(a, b);
    }
}
