package dev.jfortran.codegen.expression;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.LoopControlOp;
import dev.jfortran.mlir.builder.Builder;
import org.jspecify.annotations.Nullable;

/** The values, as {@code i64}s, of an index that has no storage: that of an implied DO, FORALL or DO CONCURRENT. */
public record Steps(SymbolRef variable, Value start, Value step, Value count) {
    public static Steps evaluate(Context c, SymbolRef variable, ExprOp start, ExprOp end, @Nullable ExprOp step) {
        Value first = c.index(start);
        Value last = c.index(end);
        Value stride = c.index(step, 1);
        return new Steps(variable, first, stride, ArrayEntities.extent(c, first, last, stride));
    }

    public static Steps evaluate(Context c, ExprOp.ImpliedDo loop) {
        return evaluate(c, loop.variable(), loop.start(), loop.end(), loop.step());
    }

    public static Steps evaluate(Context c, LoopControlOp control) {
        return evaluate(c, control.variable(), control.start(), control.end(), control.step());
    }

    /** Binds the index to its value in an iteration, counted from 0. */
    public void bind(Context c, Value iteration) {
        Builder b = c.builder();
        DataType type = c.symbols().variable(variable).type();
        c.variables().bind(variable, Scalar.of(type, b.convert(b.add(start, b.mul(iteration, step)), c.type(type))));
    }

    /** Emits code for each value, in a cleanup scope of its own. */
    public void forEach(Context c, Runnable body) {
        c.builder()
                .forLoop(
                        count,
                        iteration -> c.cleanups().scoped(() -> {
                            bind(c, iteration);
                            body.run();
                        }));
    }
}
