package dev.jfortran.codegen.intrinsic.system;

import dev.jfortran.codegen.data.Characters;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.reference.OptionalArgument;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.platform.RuntimeEntry;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The command line, environment variables, child processes and the values of IOSTAT=. */
public final class Environment {
    private Environment() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "command_argument_count" ->
                call -> call.result(call.builder().callValue(RuntimeEntry.COMMAND_ARGUMENT_COUNT));
            case "is_iostat_end" -> call -> isStatus(call, RuntimeConstants.IOSTAT_END);
            case "is_iostat_eor" -> call -> isStatus(call, RuntimeConstants.IOSTAT_EOR);
            default -> null;
        };
    }

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        return switch (name) {
            case "get_command" -> Environment::command;
            case "get_command_argument" -> Environment::commandArgument;
            case "get_environment_variable" -> Environment::variable;
            case "execute_command_line" -> Environment::execute;
            default -> null;
        };
    }

    private static Entity isStatus(Invocation call, int code) {
        return call.unary(status -> call.builder().compare(Comparison.EQ, status, code));
    }

    private static void command(Invocation call) {
        Builder b = call.builder();
        Text command = Text.of(call, 0);
        Value length = b.alloca(IntegerType.I64, "");
        Value status = b.callValue(RuntimeEntry.GET_COMMAND, command.address(), command.length(), length);
        report(call, 1, length, status);
        explain(call, 3, status, "The command cannot be retrieved");
    }

    private static void commandArgument(Invocation call) {
        Builder b = call.builder();
        Value number = call.index(0);
        Text value = Text.of(call, 1);
        Value length = b.alloca(IntegerType.I64, "");
        Value status = b.callValue(RuntimeEntry.GET_COMMAND_ARGUMENT, number, value.address(), value.length(), length);
        report(call, 2, length, status);
        explain(call, 4, status, "There is no such command argument");
    }

    private static void variable(Invocation call) {
        Builder b = call.builder();
        Text name = Text.of(call, 0);
        Text value = Text.of(call, 1);
        Value length = b.alloca(IntegerType.I64, "");
        Value status = b.callValue(
                RuntimeEntry.GET_ENVIRONMENT_VARIABLE,
                name.address(),
                name.length(),
                value.address(),
                value.length(),
                length,
                call.scalarOr(4, b.bool(true)));
        report(call, 2, length, status);
        explain(call, 5, status, "There is no such environment variable");
    }

    /** Defines LENGTH, and STATUS after it. */
    private static void report(Invocation call, int position, Value length, Value status) {
        call.define(position, call.builder().load(length));
        call.define(position + 1, status);
    }

    /** Defines ERRMSG if the status is that of an error. */
    private static void explain(Invocation call, int position, Value status, String message) {
        Context c = call.context();
        Builder b = call.builder();
        call.ifPresent(
                position,
                errmsg -> b.ifThen(b.compare(Comparison.GT, status, 0), () -> {
                    Element element = Element.character(errmsg.element().type(), b.i64(message.length()));
                    Characters.assign(c, (Place) errmsg, new Place(element, c.text(message)));
                }));
    }

    private static void execute(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        Text command = Text.of(call, 0);
        Value wait = call.scalarOr(1, b.bool(true));
        OptionalArgument cmdstat = call.optional(3);
        Text cmdmsg = Text.of(call, 4);
        // EXITSTAT keeps its value unless the command runs to its end.
        Value unchanged = b.i32(Integer.MIN_VALUE);
        Value exitstat = b.alloca(IntegerType.I32, "");
        b.store(unchanged, exitstat);
        Value status = b.callValue(
                RuntimeEntry.EXECUTE_COMMAND_LINE,
                command.address(),
                command.length(),
                wait,
                exitstat,
                cmdstat == null ? b.bool(false) : cmdstat.present(),
                cmdmsg.address(),
                cmdmsg.length(),
                c.where());
        Value code = b.load(exitstat);
        b.ifThen(b.compare(Comparison.NE, code, unchanged), () -> c.cleanups().scoped(() -> call.define(2, code)));
        if (cmdstat != null) {
            b.ifThen(cmdstat.present(), () -> Scalars.storeConverted(c, status, (Place) cmdstat.entity()));
        }
    }
}
