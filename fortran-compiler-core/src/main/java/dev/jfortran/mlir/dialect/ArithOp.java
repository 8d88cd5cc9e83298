package dev.jfortran.mlir.dialect;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The {@code arith} dialect. */
public enum ArithOp implements OpKind {
    CONSTANT(Form.CONSTANT),
    ADDI(Form.INTEGER),
    SUBI(Form.INTEGER),
    MULI(Form.INTEGER),
    DIVSI(Form.INTEGER),
    REMSI(Form.INTEGER),
    ANDI(Form.INTEGER),
    ORI(Form.INTEGER),
    XORI(Form.INTEGER),
    SHLI(Form.INTEGER),
    SHRSI(Form.INTEGER),
    SHRUI(Form.INTEGER),
    MINSI(Form.INTEGER),
    MAXSI(Form.INTEGER),
    ADDF(Form.FLOAT),
    SUBF(Form.FLOAT),
    MULF(Form.FLOAT),
    DIVF(Form.FLOAT),
    REMF(Form.FLOAT),
    MINNUMF(Form.FLOAT),
    MAXNUMF(Form.FLOAT),
    NEGF(Form.FLOAT),
    CMPI(Form.COMPARE),
    CMPF(Form.COMPARE),
    SELECT(Form.SELECT),
    EXTSI(Form.CAST),
    EXTUI(Form.CAST),
    TRUNCI(Form.CAST),
    EXTF(Form.CAST),
    TRUNCF(Form.CAST),
    SITOFP(Form.CAST),
    FPTOSI(Form.CAST),
    BITCAST(Form.CAST);

    /** The attribute of a constant. */
    public static final String VALUE = "value";

    /** The {@link Comparison} of a comparison. */
    public static final String PREDICATE = "predicate";

    /** The flag that says that signed overflow does not happen. */
    public static final String NSW = "nsw";

    /** The flag that allows a floating-point operation to be reassociated. */
    public static final String REASSOC = "reassoc";

    /** The flag of a floating-point minimum or maximum that meets no NaN, and may give either zero. */
    public static final String NO_NANS = "nnan";

    /** The flag of an addition that is better not fused with a multiplication. */
    public static final String UNFUSED = "unfused";

    /** The flag of a truncation that keeps the value. */
    public static final String EXACT = "exact";

    private enum Form {
        CONSTANT,
        INTEGER,
        FLOAT,
        COMPARE,
        SELECT,
        CAST
    }

    private final Form form;

    ArithOp(Form form) {
        this.form = form;
    }

    /** The attribute that a value stands for, if it is a constant. */
    public static @Nullable Attribute constantOf(Value value) {
        Operation op = value.definer(CONSTANT);
        return op == null ? null : op.attributes().get(VALUE);
    }

    @Override
    public String opName() {
        return "arith." + name().toLowerCase(Locale.ROOT);
    }

    @Override
    public Effects effects(Operation op) {
        return Effects.NONE;
    }

    @Override
    public void verify(Operation op, Verifier verifier) {
        verifier.requireCounts(op, operandCount(), 1, 0);
        verifier.require(hasValidTypes(op, op.result().type()), op, "does not apply to these types");
        verifier.require(!op.has(NSW) || this == ADDI || this == SUBI || this == MULI, op, "cannot be marked nsw");
        verifier.require(!op.has(REASSOC) || form == Form.FLOAT, op, "cannot be marked reassoc");
        verifier.require(!op.has(NO_NANS) || this == MINNUMF || this == MAXNUMF, op, "cannot be marked nnan");
        if (form == Form.COMPARE) {
            Comparison predicate = verifier.requireAttribute(op, PREDICATE, Comparison.class);
            verifier.require(!predicate.spelling(this == CMPF).isEmpty(), op, "has a predicate of other types");
        }
    }

    private int operandCount() {
        return switch (form) {
            case CONSTANT -> 0;
            case CAST -> 1;
            case SELECT -> 3;
            case INTEGER, FLOAT, COMPARE -> this == NEGF ? 1 : 2;
        };
    }

    private boolean hasValidTypes(Operation op, Type result) {
        return switch (form) {
            case CONSTANT -> {
                Attribute value = op.attributes().get(VALUE);
                yield (value instanceof IntegerAttr i && i.type() == result)
                        || (value instanceof FloatAttr f && f.type() == result);
            }
            case INTEGER -> result instanceof IntegerType && op.operandsHaveType(0, result);
            case FLOAT -> result instanceof FloatType && op.operandsHaveType(0, result);
            case COMPARE -> {
                Type type = op.operand(0).type();
                yield result == IntegerType.I1
                        && op.operandsHaveType(1, type)
                        && (this == CMPI ? type instanceof IntegerType : type instanceof FloatType);
            }
            case SELECT ->
                op.operand(0).type() == IntegerType.I1 && op.operandsHaveType(1, result) && result.isFirstClass();
            case CAST -> isValidCast(op.operand(0).type(), result);
        };
    }

    private boolean isValidCast(Type from, Type to) {
        if (from instanceof IntegerType a && to instanceof IntegerType b) {
            return a.bits() < b.bits() ? this == EXTSI || this == EXTUI : a != b && this == TRUNCI;
        }
        if (from instanceof FloatType a && to instanceof FloatType b) {
            return a.bits() < b.bits() ? this == EXTF : a != b && this == TRUNCF;
        }
        if (from instanceof IntegerType a && to instanceof FloatType b) {
            return this == SITOFP || (this == BITCAST && a.bits() == b.bits());
        }
        return from instanceof FloatType a
                && to instanceof IntegerType b
                && (this == FPTOSI || (this == BITCAST && a.bits() == b.bits()));
    }

    @Override
    public void print(Operation op, Printer printer) {
        printer.text(opName()).text(" ");
        switch (form) {
            case CONSTANT -> printer.attribute(op.attribute(VALUE, Attribute.class));
            case COMPARE ->
                printer.text(op.attribute(PREDICATE, Comparison.class).spelling(this == CMPF))
                        .text(", ")
                        .values(op.operands())
                        .text(" : ")
                        .type(op.operand(0).type());
            case CAST ->
                printer.value(op.operand(0))
                        .text(" : ")
                        .type(op.operand(0).type())
                        .text(" to ")
                        .type(op.result().type());
            case INTEGER, FLOAT, SELECT ->
                printer.values(op.operands())
                        .text(op.has(NSW) ? " overflow<nsw>" : "")
                        .text(op.has(REASSOC) ? " fastmath<reassoc>" : "")
                        .text(op.has(NO_NANS) ? " fastmath<nnan,nsz>" : "")
                        .text(" : ")
                        .type(op.result().type());
        }
    }
}
