package dev.jfortran.mlir.asr;

import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Trait;
import dev.jfortran.mlir.Verifier;

/** The behaviour of the generated operation ids, which all follows from their schemas. */
public interface NodeKind extends OpKind {
    OpSchema schema();

    @Override
    default String opName() {
        return schema().opName();
    }

    @Override
    default boolean has(Trait trait) {
        return trait == Trait.NO_TERMINATOR || (trait == Trait.ISOLATED && schema().isScope());
    }

    @Override
    default void verify(Operation op, Verifier verifier) {
        new SchemaCheck(schema(), op, verifier).run();
    }

    @Override
    default void print(Operation op, Printer printer) {
        OpPrinter.print(schema(), op, printer);
    }
}
