package dev.jfortran.codegen.intrinsic.numeric;

import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeEntry;
import dev.jfortran.semantics.numeric.RealFormat;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The functions that choose a kind, for arguments that are not constant. */
public final class KindSelection {
    private static final int[] INTEGER_KINDS = {1, 2, 4, 8, 16};
    private static final int NO_KIND = -1;
    private static final int NO_RANGE = -2;
    private static final int NO_RADIX = -5;

    private KindSelection() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "selected_int_kind" -> call -> smallest(call, kind -> (int) ((Byte.SIZE * kind - 1) * Math.log10(2)));
            case "selected_logical_kind" -> call -> smallest(call, kind -> Byte.SIZE * kind);
            case "selected_real_kind" -> KindSelection::realKind;
            case "selected_char_kind" -> KindSelection::characterKind;
            default -> null;
        };
    }

    private static Entity smallest(Invocation call, IntUnaryOperator capacity) {
        Builder b = call.builder();
        Value wanted = call.index(0);
        Value chosen = b.i32(NO_KIND);
        for (int i = INTEGER_KINDS.length - 1; i >= 0; i--) {
            int kind = INTEGER_KINDS[i];
            chosen = b.select(b.compare(Comparison.LE, wanted, capacity.applyAsInt(kind)), b.i32(kind), chosen);
        }
        return call.result(chosen);
    }

    /** A negative result says what cannot be had (F2018 16.9.170). */
    private static Entity realKind(Invocation call) {
        Builder b = call.builder();
        Value precision = call.scalarOr(0, b.i64(0));
        Value range = call.scalarOr(1, b.i64(0));
        Value radix = call.scalarOr(2, b.i64(2));
        RealFormat[] formats = RealFormat.values();
        RealFormat widest = formats[formats.length - 1];
        Value chosen = b.add(
                b.select(b.compare(Comparison.GT, precision, widest.precision()), b.i32(NO_KIND), b.i32(0)),
                b.select(b.compare(Comparison.GT, range, widest.range()), b.i32(NO_RANGE), b.i32(0)));
        for (int i = formats.length - 1; i >= 0; i--) {
            Value suffices = b.and(
                    b.compare(Comparison.LE, precision, formats[i].precision()),
                    b.compare(Comparison.LE, range, formats[i].range()));
            chosen = b.select(suffices, b.i32(formats[i].kind()), chosen);
        }
        return call.result(b.select(b.compare(Comparison.EQ, radix, 2), chosen, b.i32(NO_RADIX)));
    }

    private static Entity characterKind(Invocation call) {
        Place name = call.place(0);
        return call.result(call.builder()
                .callValue(
                        RuntimeEntry.SELECTED_CHAR_KIND,
                        name.address(),
                        name.element().characters()));
    }
}
