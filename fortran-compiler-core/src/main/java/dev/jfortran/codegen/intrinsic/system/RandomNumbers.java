package dev.jfortran.codegen.intrinsic.system;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The standard's generator of pseudorandom numbers. */
public final class RandomNumbers {
    private RandomNumbers() {}

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        return switch (name) {
            case "random_number" -> RandomNumbers::harvest;
            case "random_seed" -> RandomNumbers::seed;
            case "random_init" -> call -> call.builder().call(RuntimeEntry.RANDOM_INIT, call.scalar(0));
            default -> null;
        };
    }

    private static void harvest(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        Entity harvest = call.data(0);
        int kind = DataTypes.kind(harvest.element().type());
        if (harvest instanceof Place scalar && kind <= Double.BYTES) {
            b.store(
                    b.callValue(kind == Float.BYTES ? RuntimeEntry.RANDOM_REAL4 : RuntimeEntry.RANDOM_REAL8),
                    scalar.address());
        } else {
            b.call(RuntimeEntry.RANDOM_NUMBER, Descriptors.of(c, harvest));
        }
    }

    private static void seed(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        List<Consumer<Entity>> actions = List.of(
                size -> Scalars.storeConverted(
                        c,
                        b.i32(RuntimeConstants.RANDOM_SEED_BYTES
                                / DataTypes.kind(size.element().type())),
                        (Place) size),
                put -> b.call(RuntimeEntry.RANDOM_SEED_PUT, Descriptors.of(c, put), c.where()),
                get -> b.call(RuntimeEntry.RANDOM_SEED_GET, Descriptors.of(c, get), c.where()));
        Value anyPresent = b.bool(false);
        for (int i = 0; i < actions.size(); i++) {
            anyPresent = b.or(anyPresent, call.ifPresent(i, actions.get(i)));
        }
        b.ifThen(b.not(anyPresent), () -> b.call(RuntimeEntry.RANDOM_SEED_DEFAULT));
    }
}
