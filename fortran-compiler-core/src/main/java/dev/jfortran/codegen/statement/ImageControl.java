package dev.jfortran.codegen.statement;

import dev.jfortran.codegen.emit.Context;
import dev.jfortran.mlir.asr.StmtOp;

/** Lowers image control statements, for a program that runs as one image. */
public final class ImageControl {
    private ImageControl() {}

    /** Gives false, with nothing emitted, for a statement that has no lowering. */
    public static boolean lower(Context c, StmtOp.ImageControl statement) {
        String keywords = statement.statement();
        if (!keywords.startsWith("sync") && !keywords.endsWith("critical")) {
            return false;
        }
        new Status(c, statement.stat(), statement.errmsg()).succeed();
        return true;
    }
}
