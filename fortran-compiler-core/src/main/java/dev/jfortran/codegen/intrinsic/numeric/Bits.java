package dev.jfortran.codegen.intrinsic.numeric;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.data.Assignments;
import dev.jfortran.codegen.data.Elementwise;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.MathOp;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Bit manipulation (F2018 16.3). A count of bits may be the whole width, which no shift instruction allows. */
public final class Bits {
    private static final DataType COUNT = new DataType.IntegerType(Integer.BYTES);

    private Bits() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "iand" -> call -> call.binaryAsResult(call.builder()::and);
            case "ior" -> call -> call.binaryAsResult(call.builder()::or);
            case "ieor" -> call -> call.binaryAsResult(call.builder()::xor);
            case "not" -> call -> call.unary(call.builder()::not);
            case "btest" -> withBit((b, i, bit) -> b.compare(Comparison.NE, b.and(i, bit), 0));
            case "ibset" -> withBit(Builder::or);
            case "ibclr" -> withBit((b, i, bit) -> b.and(i, b.not(bit)));
            case "shiftl" -> binary(Bits::left);
            case "shiftr" -> binary(Bits::right);
            case "shifta" -> binary(Bits::arithmeticRight);
            case "ishft" -> binary(Bits::ishft);
            case "ishftc" -> Bits::ishftc;
            case "dshiftl" -> call -> call.ternary(x -> joined(call, x, count(call.builder(), x.get(2))));
            case "dshiftr" -> call -> call.ternary(x -> joined(call, x, complement(call, x.get(2))));
            case "ibits" -> call -> call.ternary(x -> field(call.builder(), x.get(0), x.get(1), x.get(2)));
            case "merge_bits" -> call -> call.ternary(x -> mergeBits(call, x));
            case "maskr" -> call -> call.unary(n -> lowBits(call.builder(), call.valueType(), n));
            case "maskl" -> call -> call.unary(n -> highBits(call, n));
            case "leadz" -> call -> call.unary(i -> call.builder().math(MathOp.CTLZ, i));
            case "trailz" -> call -> call.unary(i -> call.builder().math(MathOp.CTTZ, i));
            case "popcnt" -> call -> call.unary(i -> call.builder().math(MathOp.CTPOP, i));
            case "poppar" -> call -> call.unary(i -> parity(call.builder(), i));
            case "bge" -> unsigned(Comparison.UNSIGNED_GE);
            case "bgt" -> unsigned(Comparison.UNSIGNED_GT);
            case "ble" -> unsigned(Comparison.UNSIGNED_LE);
            case "blt" -> unsigned(Comparison.UNSIGNED_LT);
            default -> null;
        };
    }

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        return name.equals("mvbits") ? Bits::mvbits : null;
    }

    private interface Binary {
        Value apply(Builder b, Value first, Value second);
    }

    private static Function<Invocation, Entity> binary(Binary operation) {
        return call -> call.binary((i, j) -> operation.apply(call.builder(), i, j));
    }

    /** An operation on an integer and the mask of the bit at a position. */
    private static Function<Invocation, Entity> withBit(Binary operation) {
        return binary((b, i, position) ->
                operation.apply(b, i, within(b, ArithOp.SHLI, b.constant(i.type(), 1), position)));
    }

    private static Function<Invocation, Entity> unsigned(Comparison predicate) {
        return binary((b, i, j) -> {
            IntegerType wider = (IntegerType) (width(i) > width(j) ? i.type() : j.type());
            return b.compare(predicate, b.zeroExtend(i, wider), b.zeroExtend(j, wider));
        });
    }

    private static int width(Value integer) {
        return ((IntegerType) integer.type()).bits();
    }

    /** A count of any kind as one that can hold every width. */
    private static Value count(Builder b, Value count) {
        return b.convert(count, IntegerType.I32);
    }

    /** The width of the result less a count. */
    private static Value complement(Invocation call, Value count) {
        Builder b = call.builder();
        return b.sub(b.i32(((IntegerType) call.valueType()).bits()), count(b, count));
    }

    /** A shift by a count that is taken modulo the width, as the hardware does. */
    private static Value within(Builder b, ArithOp shift, Value i, Value count) {
        return b.binary(shift, i, b.and(b.convert(count, i.type()), b.constant(i.type(), width(i) - 1L)));
    }

    private static Value logicalShift(Builder b, ArithOp shift, Value i, Value count) {
        Value fits = b.compare(Comparison.UNSIGNED_LT, count(b, count), width(i));
        return b.select(fits, within(b, shift, i, count), b.zero(i.type()));
    }

    private static Value left(Builder b, Value i, Value count) {
        return logicalShift(b, ArithOp.SHLI, i, count);
    }

    private static Value right(Builder b, Value i, Value count) {
        return logicalShift(b, ArithOp.SHRUI, i, count);
    }

    private static Value arithmeticRight(Builder b, Value i, Value count) {
        return within(b, ArithOp.SHRSI, i, b.min(count(b, count), b.i32(width(i) - 1)));
    }

    private static Value ishft(Builder b, Value i, Value shift) {
        Value distance = b.abs(count(b, shift));
        return b.ifValue(b.compare(Comparison.LT, shift, 0), () -> right(b, i, distance), () -> left(b, i, distance));
    }

    private static Value lowBits(Builder b, Type type, Value count) {
        return b.not(left(b, b.constant(type, -1), count));
    }

    private static Value highBits(Invocation call, Value count) {
        Builder b = call.builder();
        Value shifted = within(b, ArithOp.SHLI, b.constant(call.valueType(), -1), complement(call, count));
        return b.select(b.compare(Comparison.EQ, count, 0), b.zero(call.valueType()), shifted);
    }

    private static Value field(Builder b, Value i, Value position, Value length) {
        return b.and(right(b, i, position), lowBits(b, i.type(), length));
    }

    private static Value merge(Builder b, Value whereSet, Value elsewhere, Value mask) {
        return b.or(b.and(whereSet, mask), b.and(elsewhere, b.not(mask)));
    }

    private static Value mergeBits(Invocation call, List<Value> x) {
        Builder b = call.builder();
        Type type = call.valueType();
        return merge(b, b.convert(x.get(0), type), b.convert(x.get(1), type), b.convert(x.get(2), type));
    }

    /** The upper half of two integers side by side, after a shift to the left. */
    private static Value joined(Invocation call, List<Value> x, Value shift) {
        Builder b = call.builder();
        Type type = call.valueType();
        return b.or(
                left(b, b.convert(x.get(0), type), shift),
                right(b, b.convert(x.get(1), type), complement(call, shift)));
    }

    private static Value parity(Builder b, Value i) {
        return b.and(b.math(MathOp.CTPOP, i), b.constant(i.type(), 1));
    }

    private static Entity ishftc(Invocation call) {
        Builder b = call.builder();
        Value width = b.i32(((IntegerType) call.valueType()).bits());
        return call.elemental(List.of(call.data(0), call.data(1), call.dataOr(2, COUNT, width)), x -> {
            Value i = x.get(0);
            Value shift = count(b, x.get(1));
            Value size = x.get(2);
            if (!call.has(2)) {
                // This is the form that LLVM knows as a rotation.
                return b.or(within(b, ArithOp.SHLI, i, shift), within(b, ArithOp.SHRUI, i, b.neg(shift)));
            }
            Value leftward = b.select(b.compare(Comparison.LT, shift, 0), b.add(shift, size), shift);
            Value mask = lowBits(b, i.type(), size);
            return merge(b, b.or(left(b, i, leftward), right(b, b.and(i, mask), b.sub(size, leftward))), i, mask);
        });
    }

    /** FROM and TO may overlap, so this is an assignment to TO. */
    private static void mvbits(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        List<Entity> operands = List.of(call.data(0), call.data(1), call.data(2), call.data(3), call.data(4));
        Entity to = operands.get(3);
        Entity value = Elementwise.mapValues(c, to.element().type(), operands, x -> {
            Value mask = left(b, lowBits(b, x.get(0).type(), x.get(2)), x.get(4));
            return merge(b, left(b, right(b, x.get(0), x.get(1)), x.get(4)), x.get(3), mask);
        });
        Assignments.assignInPlace(c, to, value, null);
    }
}
