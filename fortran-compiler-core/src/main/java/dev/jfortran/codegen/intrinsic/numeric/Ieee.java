package dev.jfortran.codegen.intrinsic.numeric;

import dev.jfortran.codegen.data.Elementwise;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.MathOp;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The IEEE functions that IEEE_ARITHMETIC cannot define in Fortran, and ISNAN. */
public final class Ieee {
    // The codes of IEEE_ROUND_TYPE in ieee_arithmetic.f90. The modes that the hardware lacks are negative.
    private static final int DOWN = 1024;
    private static final int UP = 2048;
    private static final int TO_ZERO = 3072;
    private static final int AWAY = -1;

    private Ieee() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "isnan" -> call -> call.unary(x -> call.builder().compare(Comparison.UNORDERED, x, x));
            case "ieee_int" -> Ieee::toInteger;
            case "ieee_support_rounding" ->
                call -> call.result(call.builder().compare(Comparison.GE, code(call.builder(), call.place(0)), 0));
            default -> null;
        };
    }

    private static Value code(Builder b, Entity mode) {
        return b.load(IntegerType.I32, ((Place) mode).address());
    }

    private static Entity toInteger(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        return Elementwise.map(c, Element.of(call.type()), List.of(call.data(0), call.data(1)), operands -> {
            Value x = Scalars.load(c, operands.get(0));
            Value mode = code(b, operands.get(1));
            Value whole = b.math(MathOp.ROUNDEVEN, x);
            whole = b.select(b.compare(Comparison.EQ, mode, DOWN), b.math(MathOp.FLOOR, x), whole);
            whole = b.select(b.compare(Comparison.EQ, mode, UP), b.math(MathOp.CEIL, x), whole);
            whole = b.select(b.compare(Comparison.EQ, mode, AWAY), b.math(MathOp.ROUND, x), whole);
            return call.result(b.select(b.compare(Comparison.EQ, mode, TO_ZERO), x, whole));
        });
    }
}
