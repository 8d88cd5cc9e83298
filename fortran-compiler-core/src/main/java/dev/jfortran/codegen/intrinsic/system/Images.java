package dev.jfortran.codegen.intrinsic.system;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.data.Cobounds;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Image inquiries, collectives, atomics and events in a program that has one image. */
public final class Images {
    private static final int CURRENT_TEAM = 2;

    private Images() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "this_image" -> Images::thisImage;
            case "lcobound" -> call -> report(call, cobounds(call).lower());
            case "ucobound" -> Images::upperCobounds;
            case "coshape" -> call -> report(call, cobounds(call).extents());
            case "image_index" -> Images::imageIndex;
            case "get_team" -> Images::team;
            case "team_number" -> Images::teamNumber;
            case "num_images" -> call -> call.result(call.builder().i32(1));
            case "image_status" -> call -> call.unary(image -> call.builder().i32(0));
            case "failed_images", "stopped_images" -> call -> call.result(List.of());
            default -> null;
        };
    }

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        return switch (name) {
            case "co_broadcast", "co_max", "co_min", "co_sum" -> call -> succeed(call, 2);
            case "co_reduce" -> call -> succeed(call, 3);
            case "atomic_define", "atomic_ref" ->
                call -> {
                    call.define(0, call.scalar(1));
                    succeed(call, 2);
                };
            case "atomic_add" -> call -> update(call, ArithOp.ADDI, false);
            case "atomic_and" -> call -> update(call, ArithOp.ANDI, false);
            case "atomic_or" -> call -> update(call, ArithOp.ORI, false);
            case "atomic_xor" -> call -> update(call, ArithOp.XORI, false);
            case "atomic_fetch_add" -> call -> update(call, ArithOp.ADDI, true);
            case "atomic_fetch_and" -> call -> update(call, ArithOp.ANDI, true);
            case "atomic_fetch_or" -> call -> update(call, ArithOp.ORI, true);
            case "atomic_fetch_xor" -> call -> update(call, ArithOp.XORI, true);
            case "atomic_cas" -> Images::compareAndSwap;
            case "event_query" ->
                call -> {
                    call.define(1, call.unwrapped(0));
                    succeed(call, 2);
                };
            default -> null;
        };
    }

    private static Cobounds cobounds(Invocation call) {
        return Cobounds.of(call.context(), call.argument(0));
    }

    /** The value for each codimension, or for the one that DIM names. */
    private static Entity report(Invocation call, List<Value> values) {
        return DataTypes.rank(call.type()) > 0
                ? call.result(values)
                : call.result(call.choose(call.index(1), values.size(), values::get));
    }

    private static Entity thisImage(Invocation call) {
        boolean ofCoarray = DataTypes.rank(call.type()) > 0 || call.has(1);
        return ofCoarray
                ? report(call, cobounds(call).lower())
                : call.result(call.builder().i32(1));
    }

    private static Entity upperCobounds(Invocation call) {
        Builder b = call.builder();
        Cobounds cobounds = cobounds(call);
        List<Value> upper = new ArrayList<>();
        for (Value lower : cobounds.lower()) {
            upper.add(b.add(b.add(lower, cobounds.extents().get(upper.size())), -1));
        }
        return report(call, upper);
    }

    private static Entity imageIndex(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        List<Value> lower = cobounds(call).lower();
        Entity cosubscripts = call.data(1);
        Value isFirst = b.bool(true);
        for (int i = 0; i < lower.size(); i++) {
            Value given = Scalars.load(c, ArrayEntities.element(c, cosubscripts, List.of(b.i64(i))));
            isFirst = b.and(isFirst, b.compare(Comparison.EQ, b.convert(given, IntegerType.I64), lower.get(i)));
        }
        return call.result(isFirst);
    }

    /** A TEAM_TYPE holds the team's number. */
    private static Entity team(Invocation call) {
        Builder b = call.builder();
        return call.wrapped(b.callValue(RuntimeEntry.TEAM_NUMBER, call.scalarOr(0, b.i32(CURRENT_TEAM))));
    }

    private static Entity teamNumber(Invocation call) {
        Builder b = call.builder();
        return call.result(call.unwrappedOr(0, b.callValue(RuntimeEntry.TEAM_NUMBER, b.i32(CURRENT_TEAM))));
    }

    private static void succeed(Invocation call, int stat) {
        call.define(stat, call.builder().i32(0));
    }

    private static void update(Invocation call, ArithOp operation, boolean fetches) {
        Builder b = call.builder();
        Place atom = call.place(0);
        Value operand = call.scalar(1);
        Value old = b.load(atom.address());
        b.store(b.binary(operation, old, b.convert(operand, old.type())), atom.address());
        if (fetches) {
            call.define(2, old);
        }
        succeed(call, fetches ? 3 : 2);
    }

    private static void compareAndSwap(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        Place atom = call.place(0);
        Value old = Scalars.load(c, atom);
        Value matches = b.compare(Comparison.EQ, old, call.scalar(2));
        Scalars.store(c, b.select(matches, call.scalar(3), old), atom.address());
        call.define(1, old);
        succeed(call, 4);
    }
}
