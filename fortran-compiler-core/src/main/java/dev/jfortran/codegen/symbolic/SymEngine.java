package dev.jfortran.codegen.symbolic;

import dev.jfortran.asr.Symbolic;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.FunctionAttribute;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The functions that generated code calls, from {@code symengine/cwrapper.h}. A {@code basic} goes by its address. */
public enum SymEngine {
    BASIC_NEW_STACK(Gives.NOTHING),
    BASIC_FREE_STACK(Gives.NOTHING),
    BASIC_ASSIGN(Gives.STATUS),
    SYMBOL_SET(Gives.STATUS),
    INTEGER_SET_SI(Gives.STATUS),
    REAL_DOUBLE_SET_D(Gives.STATUS),
    BASIC_CONST_PI(Gives.NOTHING),
    BASIC_ADD(Gives.STATUS),
    BASIC_SUB(Gives.STATUS),
    BASIC_MUL(Gives.STATUS),
    BASIC_DIV(Gives.STATUS),
    BASIC_POW(Gives.STATUS),
    BASIC_NEG(Gives.STATUS),
    BASIC_SIN(Gives.STATUS),
    BASIC_COS(Gives.STATUS),
    BASIC_EXP(Gives.STATUS),
    BASIC_LOG(Gives.STATUS),
    BASIC_SQRT(Gives.STATUS),
    BASIC_ABS(Gives.STATUS),
    BASIC_EXPAND(Gives.STATUS),
    BASIC_DIFF(Gives.STATUS),
    BASIC_SUBS2(Gives.STATUS),
    BASIC_EVALF(Gives.STATUS),
    BASIC_EQ(Gives.TRUTH),
    BASIC_NEQ(Gives.TRUTH),
    IS_A_SYMBOL(Gives.TRUTH, "is_a_Symbol"),
    IS_A_REAL_DOUBLE(Gives.TRUTH, "is_a_RealDouble"),
    IS_A_REAL_MPFR(Gives.TRUTH, "is_a_RealMPFR"),
    REAL_DOUBLE_GET_D(Gives.DOUBLE),
    BASIC_STR(Gives.TEXT),
    BASIC_STR_FREE(Gives.NOTHING);

    /** The values of {@code symengine_exceptions_t} from 2 on. */
    private static final List<String> EXCEPTIONS =
            List.of("division by zero", "the operation is not implemented", "an argument is outside the domain");

    private enum Gives {
        NOTHING,
        STATUS,
        TRUTH,
        DOUBLE,
        TEXT
    }

    private final Gives gives;
    private final String symbol;

    SymEngine(Gives gives) {
        this.gives = gives;
        this.symbol = name().toLowerCase(Locale.ROOT);
    }

    SymEngine(Gives gives, String symbol) {
        this.gives = gives;
        this.symbol = symbol;
    }

    /** Whether a link name is that of one of these functions. */
    public static boolean declares(String linkName) {
        return Arrays.stream(values()).anyMatch(function -> function.symbol.equals(linkName));
    }

    /** Calls it for its effect. An exception in SymEngine becomes a run-time error. */
    void run(Context c, Value... arguments) {
        List<Value> results = call(c, arguments);
        if (gives != Gives.STATUS) {
            return;
        }
        Builder b = c.builder();
        Value status = results.get(0);
        b.ifThen(b.compare(Comparison.NE, status, 0), () -> {
            Value message = c.text("SymEngine: " + symbol + " failed");
            for (int i = 0; i < EXCEPTIONS.size(); i++) {
                message = b.select(
                        b.compare(Comparison.EQ, status, i + 2), c.text("SymEngine: " + EXCEPTIONS.get(i)), message);
            }
            b.call(RuntimeEntry.FAIL, c.where(), message);
        });
    }

    /** Calls it for a result that is true unless it is zero. */
    Value test(Context c, Value... arguments) {
        return c.builder().compare(Comparison.NE, get(c, arguments), 0);
    }

    Value get(Context c, Value... arguments) {
        return call(c, arguments).get(0);
    }

    private List<Value> call(Context c, Value... arguments) {
        c.module().use(c.symbols().get(Symbolic.TYPE_NAME));
        List<Value> passed = new ArrayList<>(List.of(arguments));
        passed.replaceAll(value -> value.type() instanceof RefType ? c.builder().coerce(value, RefType.BYTES) : value);
        List<Type> results = switch (gives) {
            case NOTHING -> List.of();
            case STATUS, TRUTH -> List.of(IntegerType.I32);
            case DOUBLE -> List.of(FloatType.F64);
            case TEXT -> List.of(RefType.BYTES);
        };
        return c.builder()
                .call(
                        symbol,
                        Signature.of(Value.typesOf(passed), results).with(FunctionAttribute.SELF_CONTAINED),
                        passed);
    }
}
