package dev.jfortran.codegen.intrinsic.system;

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
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Image inquiries, collectives, atomics and events in a program that has one image. */
public final class Images {
    private Images() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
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
                    call.define(
                            1,
                            call.builder().load(IntegerType.I64, call.place(0).address()));
                    succeed(call, 2);
                };
            default -> null;
        };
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
