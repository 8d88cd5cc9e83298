package dev.jfortran.codegen.intrinsic;

import static java.util.Objects.requireNonNull;

import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.StmtOp;
import org.jspecify.annotations.Nullable;

/** Finds the lowering of an intrinsic procedure by its generic name. */
public final class Intrinsics {
    private Intrinsics() {}

    /** The result of a function, or null, with nothing emitted, if it has no lowering. */
    public static @Nullable Entity function(Context c, ExprOp.IntrinsicCall call) {
        if (call.name().equals("present")) {
            return Scalar.of(
                    call.type(),
                    requireNonNull(NamedVariables.presence(c, call.arguments().get(0))));
        }
        return null;
    }

    /** Calls a subroutine, or gives false, with nothing emitted, if it has no lowering. */
    public static boolean subroutine(Context c, StmtOp.IntrinsicSubroutine call) {
        return false;
    }
}
