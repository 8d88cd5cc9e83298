package dev.jfortran.mlir;

/** What all operations of one name have in common. A dialect is an enum that implements this. */
public interface OpKind {
    /** The name with its dialect, such as {@code arith.addi}. */
    String opName();

    default boolean has(Trait trait) {
        return false;
    }

    /** Checks the rules of this kind, reporting through {@link Verifier#require}. */
    void verify(Operation op, Verifier verifier);

    /** The effects of the operation, those of its regions included. */
    default Effects effects(Operation op) {
        return Effects.UNKNOWN;
    }

    /** Prints the operation from its name on. Only dialects that upstream knows may override this. */
    default void print(Operation op, Printer printer) {
        printer.generic(op);
    }
}
