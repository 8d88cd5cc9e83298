package dev.jfortran.codegen.intrinsic.system;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.reference.OptionalArgument;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The date, the time of day, and the time that the program has taken. */
public final class Clocks {
    private Clocks() {}

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        return switch (name) {
            case "cpu_time" -> call -> call.define(0, call.builder().callValue(RuntimeEntry.CPU_TIME));
            case "system_clock" -> Clocks::systemClock;
            case "date_and_time" -> Clocks::dateAndTime;
            default -> null;
        };
    }

    /** As in gfortran, the smallest kind among the arguments chooses the clock. */
    private static void systemClock(Invocation call) {
        Builder b = call.builder();
        int smallest = Long.BYTES;
        for (int i = 0; i < call.count(); i++) {
            smallest = call.has(i)
                    ? Math.min(smallest, DataTypes.kind(call.argument(i).type()))
                    : smallest;
        }
        List<RuntimeEntry> entries =
                List.of(RuntimeEntry.SYSTEM_CLOCK_COUNT, RuntimeEntry.SYSTEM_CLOCK_RATE, RuntimeEntry.SYSTEM_CLOCK_MAX);
        for (int i = 0; i < entries.size(); i++) {
            if (call.has(i)) {
                call.define(i, b.callValue(entries.get(i), b.i32(smallest)));
            }
        }
    }

    private static void dateAndTime(Invocation call) {
        Builder b = call.builder();
        Text date = Text.of(call, 0);
        Text time = Text.of(call, 1);
        Text zone = Text.of(call, 2);
        OptionalArgument given = call.optional(3);
        Value values = b.zero(RefType.BYTES);
        if (given != null) {
            values = b.select(
                    given.present(), b.coerce(Descriptors.of(call.context(), given.entity()), RefType.BYTES), values);
        }
        b.call(
                RuntimeEntry.DATE_AND_TIME,
                date.address(),
                date.length(),
                time.address(),
                time.length(),
                zone.address(),
                zone.length(),
                values);
    }
}
