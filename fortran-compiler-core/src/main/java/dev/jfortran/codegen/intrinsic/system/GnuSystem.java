package dev.jfortran.codegen.intrinsic.system;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * GNU's intrinsics that ask the operating system. Most are both a function, and a subroutine whose extra last argument
 * takes the function's result.
 */
public final class GnuSystem {
    private static final int DATE_LENGTH = 24;
    private static final int TERMINAL_NAME_ROOM = 256;
    private static final int CALENDAR_FIELDS = 9;
    private static final int INPUT_UNIT = 5;
    private static final int OUTPUT_UNIT = 6;
    private static final DataType SECONDS = new DataType.RealType(Float.BYTES);
    private static final DataType INT = new DataType.IntegerType(Integer.BYTES);
    private static final DataType LONG = new DataType.IntegerType(Long.BYTES);

    private GnuSystem() {}

    /** A call of the runtime, which takes the first arguments and gives at most one value. */
    private record Service(int arguments, Function<Invocation, List<Value>> code) {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        if (name.equals("fdate") || name.equals("ctime")) {
            return GnuSystem::date;
        } else if (name.equals("ttynam")) {
            return GnuSystem::terminal;
        }
        Service service = service(name);
        return service == null
                ? null
                : call -> call.result(service.code().apply(call).get(0));
    }

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        Service service = service(name);
        return service == null
                ? null
                : call -> service.code().apply(call).forEach(result -> call.define(service.arguments(), result));
    }

    private static @Nullable Service service(String name) {
        return switch (name) {
            case "abort" -> plain(RuntimeEntry.ABORT, 0);
            case "access" -> plain(RuntimeEntry.ACCESS, 2);
            case "alarm" -> plain(RuntimeEntry.ALARM, 2);
            case "backtrace" -> plain(RuntimeEntry.BACKTRACE, 0);
            case "chdir" -> plain(RuntimeEntry.CHDIR, 1);
            case "chmod" -> plain(RuntimeEntry.CHMOD, 2);
            case "ctime" -> plain(RuntimeEntry.CTIME, 2);
            case "exit" -> plain(RuntimeEntry.EXIT, 1);
            case "fdate" -> plain(RuntimeEntry.FDATE, 1);
            case "fgetc" -> plain(RuntimeEntry.FGETC, 2);
            case "fnum" -> plain(RuntimeEntry.FNUM, 1);
            case "fputc" -> plain(RuntimeEntry.FPUTC, 2);
            case "fseek" -> plain(RuntimeEntry.FSEEK, 3);
            case "ftell" -> plain(RuntimeEntry.FTELL, 1);
            case "gerror" -> plain(RuntimeEntry.GERROR, 1);
            case "getcwd" -> plain(RuntimeEntry.GETCWD, 1);
            case "getgid" -> plain(RuntimeEntry.GETGID, 0);
            case "getlog" -> plain(RuntimeEntry.GETLOG, 1);
            case "getpid" -> plain(RuntimeEntry.GETPID, 0);
            case "getuid" -> plain(RuntimeEntry.GETUID, 0);
            case "hostnm" -> plain(RuntimeEntry.HOSTNM, 1);
            case "ierrno" -> plain(RuntimeEntry.IERRNO, 0);
            case "irand" -> plain(RuntimeEntry.IRAND, 1);
            case "isatty" -> plain(RuntimeEntry.ISATTY, 1);
            case "kill" -> plain(RuntimeEntry.KILL, 2);
            case "link" -> plain(RuntimeEntry.LINK, 2);
            case "mclock" -> plain(RuntimeEntry.MCLOCK, 0);
            case "perror" -> plain(RuntimeEntry.PERROR, 1);
            case "rand" -> plain(RuntimeEntry.RAND, 1);
            case "rename" -> plain(RuntimeEntry.RENAME, 2);
            case "secnds" -> plain(RuntimeEntry.SECNDS, 1);
            case "second" -> plain(RuntimeEntry.CPU_TIME, 0);
            case "signal" -> plain(RuntimeEntry.SIGNAL, 2);
            case "sleep" -> plain(RuntimeEntry.SLEEP, 1);
            case "srand" -> plain(RuntimeEntry.SRAND, 1);
            case "symlnk" -> plain(RuntimeEntry.SYMLNK, 2);
            case "system" -> plain(RuntimeEntry.SYSTEM, 1);
            case "time" -> plain(RuntimeEntry.TIME, 0);
            case "ttynam" -> plain(RuntimeEntry.TTYNAM, 2);
            case "umask" -> plain(RuntimeEntry.UMASK, 1);
            case "unlink" -> plain(RuntimeEntry.UNLINK, 1);
            case "fget" -> onUnit(RuntimeEntry.FGETC, INPUT_UNIT);
            case "fput" -> onUnit(RuntimeEntry.FPUTC, OUTPUT_UNIT);
            case "dtime" -> filling(RuntimeEntry.DTIME, 0, SECONDS, 2);
            case "etime" -> filling(RuntimeEntry.ETIME, 0, SECONDS, 2);
            case "idate" -> filling(RuntimeEntry.IDATE, 0, INT, 3);
            case "itime" -> filling(RuntimeEntry.ITIME, 0, INT, 3);
            case "gmtime" -> filling(RuntimeEntry.GMTIME, 1, INT, CALENDAR_FIELDS);
            case "ltime" -> filling(RuntimeEntry.LTIME, 1, INT, CALENDAR_FIELDS);
            case "fstat" -> filling(RuntimeEntry.FSTAT, 1, LONG, RuntimeConstants.STAT_VALUES);
            case "lstat" -> filling(RuntimeEntry.LSTAT, 1, LONG, RuntimeConstants.STAT_VALUES);
            case "stat" -> filling(RuntimeEntry.STAT, 1, LONG, RuntimeConstants.STAT_VALUES);
            case "flush" -> new Service(1, GnuSystem::flush);
            default -> null;
        };
    }

    private static Service plain(RuntimeEntry entry, int arguments) {
        return new Service(arguments, call -> invoke(call, entry, List.of(), arguments));
    }

    private static Service onUnit(RuntimeEntry entry, int unit) {
        return new Service(1, call -> invoke(call, entry, List.of(call.builder().i32(unit)), 1));
    }

    /** After the leading values, passes each string with its length, a procedure as a number, and each absent integer as 0. */
    private static List<Value> invoke(Invocation call, RuntimeEntry entry, List<Value> leading, int arguments) {
        Builder b = call.builder();
        List<Value> values = new ArrayList<>(leading);
        for (int i = 0; i < arguments; i++) {
            DataType type = call.has(i) ? call.argument(i).type() : INT;
            if (type instanceof DataType.CharacterType) {
                Text text = Text.of(call, i);
                values.add(text.address());
                values.add(text.length());
            } else if (type instanceof DataType.ProcedureType) {
                values.add(b.cast(call.scalar(i), IntegerType.I64));
            } else {
                values.add(
                        call.scalarOr(i, b.zero(type instanceof DataType.RealType ? FloatType.F32 : IntegerType.I64)));
            }
        }
        return b.call(entry, values.toArray(new Value[0]));
    }

    /** The argument at a position is an array VALUES, whose first elements the runtime gives in a buffer. */
    private static Service filling(RuntimeEntry entry, int position, DataType type, int count) {
        return new Service(position + 1, call -> {
            Context c = call.context();
            Builder b = call.builder();
            Entity values = call.data(position);
            c.failIf(
                    b.compare(Comparison.LT, ArrayEntities.extents(values).get(0), count),
                    "VALUES needs " + count + " elements");
            ArrayPlace buffer = Temporaries.array(c, Element.of(type), List.of(b.i64(count)));
            List<Value> results = invoke(call, entry, List.of(ArrayEntities.address(c, buffer)), position);
            ArrayEntities.forEachIndex(c, buffer.extents(), index -> {
                Value value = Scalars.load(c, ArrayEntities.element(c, buffer, index));
                Scalars.storeConverted(c, value, (Place) ArrayEntities.element(c, values, index));
            });
            return results;
        });
    }

    private static List<Value> flush(Invocation call) {
        Builder b = call.builder();
        Value hasUnit = call.ifPresent(0, unit -> b.call(RuntimeEntry.FLUSH_UNIT, Scalars.load(call.context(), unit)));
        b.ifThen(b.not(hasUnit), () -> b.call(RuntimeEntry.FLUSH_ALL));
        return List.of();
    }

    private static Entity date(Invocation call) {
        Builder b = call.builder();
        Value time = call.has(0) ? call.index(0) : b.callValue(RuntimeEntry.TIME);
        Place date = Temporaries.scalar(call.context(), Element.character(call.type(), b.i64(DATE_LENGTH)));
        b.call(RuntimeEntry.CTIME, time, date.address(), b.i64(DATE_LENGTH));
        return date;
    }

    private static Entity terminal(Invocation call) {
        Builder b = call.builder();
        Value room = b.i64(TERMINAL_NAME_ROOM);
        Place name = Temporaries.scalar(call.context(), Element.character(call.type(), room));
        Value length = b.callValue(RuntimeEntry.TTYNAM, call.scalar(0), name.address(), room);
        return new Place(Element.character(call.type(), length), name.address());
    }
}
