package dev.jfortran.codegen.statement;

import dev.jfortran.codegen.emit.Context;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;

/** Runs the first of several blocks of code whose test holds. They are plain blocks, so branches may cross them. */
final class Alternatives {
    private final Context c;
    private final Block end;

    Alternatives(Context c) {
        this.c = c;
        this.end = c.builder().newBlock();
    }

    void add(Value test, Runnable code) {
        Builder b = c.builder();
        Block chosen = b.newBlock();
        Block next = b.newBlock();
        b.branchIf(test, chosen, next);
        b.moveTo(chosen);
        code.run();
        c.jumps().branchUnlessTerminated(end);
        b.moveTo(next);
    }

    /** Ends with the code for when no test holds. */
    void finish(Runnable otherwise) {
        otherwise.run();
        c.jumps().continueAt(end);
    }
}
