package dev.jfortran.codegen.intrinsic.system;

import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.codegen.intrinsic.reference.OptionalArgument;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeConstants;
import dev.jfortran.platform.RuntimeEntry;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The intrinsic procedures of files and units, which but for the tests of IOSTAT= values are GNU extensions. */
public final class FileSystem {
    private FileSystem() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "is_iostat_end" ->
                call -> call.unary(i -> call.builder().compare(Comparison.EQ, i, RuntimeConstants.IOSTAT_END));
            case "is_iostat_eor" ->
                call -> call.unary(i -> call.builder().compare(Comparison.EQ, i, RuntimeConstants.IOSTAT_EOR));
            case "isatty" -> call -> call.result(call.builder().callValue(RuntimeEntry.ISATTY, call.scalar(0)));
            case "chdir" -> call -> call.result(withPath(call, RuntimeEntry.CHDIR));
            case "getcwd" -> call -> call.result(withPath(call, RuntimeEntry.GETCWD));
            case "unlink" -> call -> call.result(withPath(call, RuntimeEntry.UNLINK));
            case "access" -> call -> call.result(withTwoTexts(call, RuntimeEntry.ACCESS));
            case "rename" -> call -> call.result(withTwoTexts(call, RuntimeEntry.RENAME));
            default -> null;
        };
    }

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        return switch (name) {
            case "flush" -> FileSystem::flush;
            case "chdir" -> call -> call.define(1, withPath(call, RuntimeEntry.CHDIR));
            case "getcwd" -> call -> call.define(1, withPath(call, RuntimeEntry.GETCWD));
            case "unlink" -> call -> call.define(1, withPath(call, RuntimeEntry.UNLINK));
            case "rename" -> call -> call.define(2, withTwoTexts(call, RuntimeEntry.RENAME));
            default -> null;
        };
    }

    private static Value withPath(Invocation call, RuntimeEntry entry) {
        return Text.of(call, 0).passTo(call.builder(), entry);
    }

    private static Value withTwoTexts(Invocation call, RuntimeEntry entry) {
        Text first = Text.of(call, 0);
        Text second = Text.of(call, 1);
        return call.builder().callValue(entry, first.address(), first.length(), second.address(), second.length());
    }

    private static void flush(Invocation call) {
        Builder b = call.builder();
        OptionalArgument unit = call.optional(0);
        if (unit == null) {
            b.call(RuntimeEntry.FLUSH_ALL);
        } else {
            b.ifElse(
                    unit.present(),
                    () -> b.call(RuntimeEntry.FLUSH_UNIT, Scalars.load(call.context(), unit.entity())),
                    () -> b.call(RuntimeEntry.FLUSH_ALL));
        }
    }
}
