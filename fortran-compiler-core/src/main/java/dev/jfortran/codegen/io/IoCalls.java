package dev.jfortran.codegen.io;

import dev.jfortran.codegen.emit.Context;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.platform.RuntimeEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls the runtime on behalf of one statement, and keeps track of whether the statement has failed. */
final class IoCalls {
    private final Context c;
    private final Builder b;

    /** Where the latest status is kept. Null if the statement handles no condition, so that failing ends the program. */
    private final @Nullable Value status;

    IoCalls(Context c, boolean survivesFailure) {
        this.c = c;
        this.b = c.builder();
        this.status = survivesFailure ? b.alloca(IntegerType.I32, "") : null;
    }

    Context context() {
        return c;
    }

    boolean survivesFailure() {
        return status != null;
    }

    /** Calls an entry point with the statement's block before these arguments. */
    List<Value> call(RuntimeEntry entry, Value... arguments) {
        Value[] all = new Value[arguments.length + 1];
        all[0] = c.ioBlock();
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        return b.call(entry, all);
    }

    /** Calls an entry point that returns the status. */
    void transfer(RuntimeEntry entry, Value... arguments) {
        Value result = call(entry, arguments).get(0);
        if (status != null) {
            b.store(result, status);
        }
    }

    Value hasNotFailed() {
        return status == null ? b.bool(true) : b.compare(Comparison.EQ, b.load(status), 0);
    }

    /** Emits code, in a cleanup scope of its own, that must not run once the statement has failed. */
    void unlessFailed(Runnable code) {
        if (status == null) {
            c.cleanups().scoped(code);
        } else {
            b.ifThen(hasNotFailed(), () -> c.cleanups().scoped(code));
        }
    }
}
