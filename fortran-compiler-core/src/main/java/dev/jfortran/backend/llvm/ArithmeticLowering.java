package dev.jfortran.backend.llvm;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.ComplexOp;
import dev.jfortran.mlir.dialect.MathOp;
import dev.jfortran.mlir.dialect.llvm.FastMath;
import dev.jfortran.mlir.dialect.llvm.LlvmOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lowers {@code arith}, {@code math} and {@code complex}. */
final class ArithmeticLowering {
    /** The functions of reals that LLVM 20 has no intrinsic for. */
    private static final Set<MathOp> LIBM_ONLY = Set.of(
            MathOp.CBRT, MathOp.EXPM1, MathOp.LOG1P, MathOp.ASINH, MathOp.ACOSH, MathOp.ATANH, MathOp.ERF, MathOp.ERFC);

    /** LLVM searches a function's pool of real constants from its start for each use. */
    private static final int MOST_POOLED_REALS = 1000;

    private final LoweredValues values;
    private final Instructions out;
    private final boolean fastMath;

    /** Whether LLVM will use its quick instruction selector, which hands what it lacks to the slow one. */
    private final boolean quick;

    private final Attributes plain;
    private final Attributes reassociable;
    private int reals;

    ArithmeticLowering(LoweredValues values, Instructions out, LlvmOptions options) {
        this.values = values;
        this.out = out;
        this.fastMath = options.fastMath();
        this.quick = !options.optimize();
        FastMath ieee = options.fuses() ? FastMath.CONTRACT : FastMath.NONE;
        FastMath anyOrder = options.fuses() ? FastMath.REASSOC : FastMath.REASSOC_UNFUSED;
        this.plain = Attributes.of(LlvmOp.FAST_MATH, fastMath ? FastMath.FAST : ieee);
        this.reassociable = fastMath ? plain : Attributes.of(LlvmOp.FAST_MATH, anyOrder);
    }

    void lower(ArithOp kind, Operation op) {
        Type type = op.result().type();
        if (kind == ArithOp.CONSTANT) {
            values.set(op.result(), constant(op));
        } else if (kind == ArithOp.SELECT) {
            List<Value> chosen = new ArrayList<>(values.parts(op.operand(1)));
            List<Value> otherwise = values.parts(op.operand(2));
            for (int i = 0; i < chosen.size(); i++) {
                chosen.set(i, select(values.get(op.operand(0)), chosen.get(i), otherwise.get(i)));
            }
            values.set(op.results(), chosen);
        } else if (op.operandCount() == 1) {
            values.set(op.result(), out.create(instruction(kind), type, values.get(op.operand(0))));
        } else {
            values.set(op.result(), binary(kind, op, values.get(op.operand(0)), values.get(op.operand(1))));
        }
    }

    private Value constant(Operation op) {
        Type type = op.result().type();
        if (quick && (type == FloatType.F32 || type == FloatType.F64) && ++reals > MOST_POOLED_REALS) {
            return out.create(
                    LlvmOp.BITCAST,
                    type,
                    out.integer(
                            bitsOf(type),
                            op.attribute(ArithOp.VALUE, FloatAttr.class).low()));
        }
        return out.create(LlvmOp.CONSTANT, type, op.attributes());
    }

    private static IntegerType bitsOf(Type real) {
        return real == FloatType.F32 ? IntegerType.I32 : IntegerType.I64;
    }

    private Value binary(ArithOp kind, Operation op, Value a, Value b) {
        return switch (kind) {
            // LLVM's quick instruction selector handles these forms, but not the intrinsics.
            case MINSI -> select(out.compare(Comparison.LT, a, b), a, b);
            case MAXSI -> select(out.compare(Comparison.GT, a, b), a, b);
            case REMF -> libm("fmod", List.of(a, b));
            case MINNUMF -> extremum(op, "fmin", "minnum", List.of(a, b));
            case MAXNUMF -> extremum(op, "fmax", "maxnum", List.of(a, b));
            case CMPF -> compare(op.attribute(ArithOp.PREDICATE, Comparison.class), a, b);
            case CMPI -> compareIntegers(op, a, b);
            default ->
                out.create(
                        instruction(kind),
                        op.result().type(),
                        a.type() instanceof FloatType ? flags(op) : op.attributes(),
                        a,
                        b);
        };
    }

    private Value compareIntegers(Operation op, Value a, Value b) {
        Comparison predicate = op.attribute(ArithOp.PREDICATE, Comparison.class);
        if (quick && a.type() == IntegerType.I1 && (predicate == Comparison.EQ || predicate == Comparison.NE)) {
            Value differ = logical(LlvmOp.XOR, a, b);
            return predicate == Comparison.NE ? differ : logical(LlvmOp.XOR, differ, out.integer(IntegerType.I1, 1));
        }
        return out.create(LlvmOp.ICMP, IntegerType.I1, op.attributes(), a, b);
    }

    private Value logical(LlvmOp kind, Value a, Value b) {
        return out.create(kind, a.type(), a, b);
    }

    private Value abs(Value real) {
        if (!quick || (real.type() != FloatType.F32 && real.type() != FloatType.F64)) {
            return intrinsic("fabs", List.of(real));
        }
        IntegerType bits = bitsOf(real.type());
        Value mask = out.integer(bits, -1L >>> (Long.SIZE + 1 - bits.bits()));
        return out.create(
                LlvmOp.BITCAST, real.type(), logical(LlvmOp.AND, out.create(LlvmOp.BITCAST, bits, real), mask));
    }

    private static LlvmOp instruction(ArithOp kind) {
        return switch (kind) {
            case ADDI -> LlvmOp.ADD;
            case SUBI -> LlvmOp.SUB;
            case MULI -> LlvmOp.MUL;
            case DIVSI -> LlvmOp.SDIV;
            case REMSI -> LlvmOp.SREM;
            case ANDI -> LlvmOp.AND;
            case ORI -> LlvmOp.OR;
            case XORI -> LlvmOp.XOR;
            case SHLI -> LlvmOp.SHL;
            case SHRSI -> LlvmOp.ASHR;
            case SHRUI -> LlvmOp.LSHR;
            case ADDF -> LlvmOp.FADD;
            case SUBF -> LlvmOp.FSUB;
            case MULF -> LlvmOp.FMUL;
            case DIVF -> LlvmOp.FDIV;
            case NEGF -> LlvmOp.FNEG;
            case EXTSI -> LlvmOp.SEXT;
            case EXTUI -> LlvmOp.ZEXT;
            case TRUNCI -> LlvmOp.TRUNC;
            case EXTF -> LlvmOp.FPEXT;
            case TRUNCF -> LlvmOp.FPTRUNC;
            case SITOFP -> LlvmOp.SITOFP;
            case FPTOSI -> LlvmOp.FPTOSI;
            case BITCAST -> LlvmOp.BITCAST;
            case CONSTANT, SELECT, MINSI, MAXSI, REMF, MINNUMF, MAXNUMF, CMPF, CMPI ->
                throw new IllegalArgumentException(kind.opName());
        };
    }

    void lower(MathOp kind, Operation op) {
        List<Value> operands = values.parts(op.operands());
        Value x = operands.get(0);
        values.set(
                op.result(),
                switch (kind) {
                    case ABSI -> {
                        Value zero = out.create(LlvmOp.ZERO, x.type());
                        yield select(out.compare(Comparison.LT, x, zero), out.create(LlvmOp.SUB, x.type(), zero, x), x);
                    }
                    case CTLZ -> intrinsic("ctlz", List.of(x, out.integer(IntegerType.I1, 0)));
                    case CTTZ -> intrinsic("cttz", List.of(x, out.integer(IntegerType.I1, 0)));
                    case ABSF -> abs(x);
                    case CTPOP, COPYSIGN -> intrinsic(kind.libmName(), operands);
                    // Depending on the version, LLVM turns an f128 intrinsic into a call for long double.
                    default ->
                        x.type() == FloatType.F128 || LIBM_ONLY.contains(kind)
                                ? libm(kind.libmName(), operands)
                                : intrinsic(kind.libmName(), operands);
                });
        if (op.has(MathOp.VECTOR)) {
            requireNonNull(values.get(op.result()).definer())
                    .setAttribute(MathOp.VECTOR, IntegerAttr.of(VectorVariants.group(kind, (FloatType) x.type())));
        }
    }

    void lower(ComplexOp kind, Operation op) {
        List<Value> parts = values.parts(op.operands());
        Value a = parts.get(0);
        Value b = parts.get(1);
        Attributes flags = flags(op);
        switch (kind) {
            case CREATE -> values.set(op.result(), a, b);
            case RE -> values.set(op.result(), a);
            case IM -> values.set(op.result(), b);
            case NEG -> values.set(op.result(), negate(a), negate(b));
            case CONJ -> values.set(op.result(), a, negate(b));
            case ADD, SUB -> {
                LlvmOp instruction = kind == ComplexOp.ADD ? LlvmOp.FADD : LlvmOp.FSUB;
                values.set(
                        op.result(),
                        out.create(instruction, a.type(), flags, a, parts.get(2)),
                        out.create(instruction, a.type(), flags, b, parts.get(3)));
            }
            case MUL ->
                values.set(
                        op.result(),
                        real(LlvmOp.FSUB, real(LlvmOp.FMUL, a, parts.get(2)), real(LlvmOp.FMUL, b, parts.get(3))),
                        real(LlvmOp.FADD, real(LlvmOp.FMUL, a, parts.get(3)), real(LlvmOp.FMUL, b, parts.get(2))));
            case DIV -> divide(op.result(), a, b, parts.get(2), parts.get(3));
        }
    }

    /** (a + bi) / (c + di) by Smith's method, with selections for branches so that it vectorizes. */
    private void divide(Value result, Value a, Value b, Value c, Value d) {
        Value swap = compare(Comparison.LT, abs(c), abs(d));
        Value small = select(swap, c, d);
        Value large = select(swap, d, c);
        Value ratio = real(LlvmOp.FDIV, small, large);
        Value divisor = real(LlvmOp.FADD, real(LlvmOp.FMUL, small, ratio), large);
        Value p = select(swap, a, b);
        Value q = select(swap, b, a);
        Value re = real(LlvmOp.FADD, real(LlvmOp.FMUL, p, ratio), q);
        Value scaled = real(LlvmOp.FMUL, q, ratio);
        Value im = real(LlvmOp.FSUB, select(swap, scaled, p), select(swap, p, scaled));
        values.set(result, real(LlvmOp.FDIV, re, divisor), real(LlvmOp.FDIV, im, divisor));
    }

    /** Without fast math only contraction could cross a fence, and the intrinsic would stop vectorization. */
    void lowerFence(Operation op) {
        Value value = values.get(op.operand(0));
        Operation product = value.definer(LlvmOp.FMUL);
        if (product != null && !fastMath) {
            product.setAttribute(LlvmOp.FAST_MATH, FastMath.NONE);
        }
        values.set(op.result(), fastMath ? intrinsic("arithmetic.fence", List.of(value)) : value);
    }

    private Attributes flags(Operation op) {
        if (op.has(ArithOp.UNFUSED) && !fastMath) {
            return Attributes.NONE;
        }
        return op.has(ArithOp.REASSOC) ? reassociable : plain;
    }

    private Value real(LlvmOp kind, Value a, Value b) {
        return out.create(kind, a.type(), plain, a, b);
    }

    private Value negate(Value value) {
        return out.create(LlvmOp.FNEG, value.type(), value);
    }

    private Value compare(Comparison predicate, Value a, Value b) {
        return out.create(
                LlvmOp.FCMP,
                IntegerType.I1,
                (fastMath ? plain : Attributes.NONE).with(ArithOp.PREDICATE, predicate),
                a,
                b);
    }

    private Value select(Value condition, Value a, Value b) {
        if (quick && a.type() == IntegerType.I1) {
            return logical(LlvmOp.XOR, logical(LlvmOp.AND, logical(LlvmOp.XOR, a, b), condition), b);
        }
        return out.create(
                LlvmOp.SELECT,
                a.type(),
                fastMath && a.type() instanceof FloatType ? plain : Attributes.NONE,
                condition,
                a,
                b);
    }

    private Value intrinsic(String name, List<Value> operands) {
        Type type = operands.get(0).type();
        Operation call = out.callBuiltIn(String.join(".", "llvm", name, type.text()), type, operands);
        if (fastMath && type instanceof FloatType) {
            call.setAttribute(LlvmOp.FAST_MATH, FastMath.FAST);
        }
        return call.result();
    }

    private Value extremum(Operation op, String function, String builtIn, List<Value> operands) {
        if (op.result().type() == FloatType.F128) {
            return libm(function, operands);
        }
        Value result = intrinsic(builtIn, operands);
        if (op.has(ArithOp.NO_NANS) && !fastMath) {
            requireNonNull(result.definer()).setAttribute(LlvmOp.FAST_MATH, FastMath.NO_NANS);
        }
        return result;
    }

    private Value libm(String name, List<Value> operands) {
        FloatType type = (FloatType) operands.get(0).type();
        return out.callBuiltIn(MathOp.libmName(name, type), type, operands).result();
    }
}
