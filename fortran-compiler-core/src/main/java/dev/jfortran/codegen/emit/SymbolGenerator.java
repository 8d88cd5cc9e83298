package dev.jfortran.codegen.emit;

import dev.jfortran.asr.Symbol;

/** Gives procedures, saved variables, storage blocks and type records the names that the linker sees. */
@FunctionalInterface
public interface SymbolGenerator {
    /** The name must depend on nothing but the symbol, and be the same for a procedure and its interfaces. */
    String name(Symbol symbol);
}
