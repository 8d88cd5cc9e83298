package dev.jfortran.codegen.statement;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.Constant;
import dev.jfortran.codegen.data.Characters;
import dev.jfortran.codegen.data.Constants;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import org.jspecify.annotations.Nullable;

/** The STAT= and ERRMSG= of a statement. With no STAT=, a failure is a run-time error. */
final class Status {
    private final Context c;
    private final @Nullable Place stat;
    private final @Nullable Place message;

    Status(Context c, @Nullable ExprOp stat, @Nullable ExprOp message) {
        this.c = c;
        this.stat = stat == null ? null : c.place(stat);
        this.message = message == null || stat == null ? null : c.place(message);
    }

    /** Sets the status to success, until a failure changes it. */
    void succeed() {
        if (stat != null) {
            Scalars.storeConverted(c, c.builder().i32(0), stat);
        }
    }

    /** Reports a failure if the condition holds, and otherwise runs the code. */
    void unless(Value failed, int code, String text, Runnable otherwise) {
        Place variable = stat;
        if (variable == null) {
            c.failIf(failed, text);
            otherwise.run();
            return;
        }
        c.builder()
                .ifElse(
                        failed,
                        () -> {
                            Scalars.storeConverted(c, c.builder().i32(code), variable);
                            if (message != null) {
                                Characters.assign(
                                        c,
                                        message,
                                        Constants.character(c, 1, new Constant.CharacterValue(Bytes.ofLatin1(text))));
                            }
                        },
                        () -> c.cleanups().scoped(otherwise));
    }
}
