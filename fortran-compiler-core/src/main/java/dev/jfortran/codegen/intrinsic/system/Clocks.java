package dev.jfortran.codegen.intrinsic.system;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.reference.OptionalArgument;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The date, the time of day, and the time that the program has taken. */
public final class Clocks {
    private static final int FDATE_LENGTH = 24;
    private static final DataType SECONDS = new DataType.RealType(Float.BYTES);
    private static final DataType CALENDAR = new DataType.IntegerType(Integer.BYTES);

    private Clocks() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "second" -> call -> call.result(call.builder().callValue(RuntimeEntry.CPU_TIME));
            case "time" -> call -> call.result(call.builder().callValue(RuntimeEntry.TIME));
            case "secnds" ->
                call -> call.result(call.builder()
                        .callValue(RuntimeEntry.SECNDS, call.builder().convert(call.scalar(0), FloatType.F32)));
            case "etime" ->
                call -> call.result(fill(call, RuntimeEntry.ETIME, SECONDS, 2).get(0));
            case "dtime" ->
                call -> call.result(fill(call, RuntimeEntry.DTIME, SECONDS, 2).get(0));
            case "fdate" -> Clocks::date;
            default -> null;
        };
    }

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        return switch (name) {
            case "cpu_time" -> call -> call.define(0, call.builder().callValue(RuntimeEntry.CPU_TIME));
            case "system_clock" -> Clocks::systemClock;
            case "date_and_time" -> Clocks::dateAndTime;
            case "etime" ->
                call -> call.define(
                        1, fill(call, RuntimeEntry.ETIME, SECONDS, 2).get(0));
            case "dtime" ->
                call -> call.define(
                        1, fill(call, RuntimeEntry.DTIME, SECONDS, 2).get(0));
            case "idate" -> call -> fill(call, RuntimeEntry.IDATE, CALENDAR, 3);
            case "itime" -> call -> fill(call, RuntimeEntry.ITIME, CALENDAR, 3);
            case "fdate" ->
                call -> {
                    Text date = Text.of(call, 0);
                    call.builder().call(RuntimeEntry.FDATE, date.address(), date.length());
                };
            case "sleep" -> call -> call.builder().call(RuntimeEntry.SLEEP, call.scalar(0));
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

    private static Entity date(Invocation call) {
        Value length = call.builder().i64(FDATE_LENGTH);
        Place date = Temporaries.scalar(call.context(), Element.character(call.type(), length));
        call.builder().call(RuntimeEntry.FDATE, date.address(), length);
        return date;
    }

    /** Defines the first elements of the first argument, and gives the result of the entry point if it has one. */
    private static List<Value> fill(Invocation call, RuntimeEntry entry, DataType type, int count) {
        Context c = call.context();
        Builder b = call.builder();
        Entity values = call.data(0);
        c.failIf(
                b.compare(Comparison.LT, ArrayEntities.extents(values).get(0), count),
                "VALUES needs " + count + " elements");
        ArrayPlace buffer = Temporaries.array(c, Element.of(type), List.of(b.i64(count)));
        List<Value> results = b.call(entry, ArrayEntities.address(c, buffer));
        ArrayEntities.forEachIndex(
                c,
                buffer.extents(),
                index -> Scalars.storeConverted(c, Scalars.load(c, ArrayEntities.element(c, buffer, index)), (Place)
                        ArrayEntities.element(c, values, index)));
        return results;
    }
}
