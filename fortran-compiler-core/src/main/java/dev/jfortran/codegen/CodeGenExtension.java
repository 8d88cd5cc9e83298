package dev.jfortran.codegen;

import dev.jfortran.codegen.emit.CodeGenVisitor;
import dev.jfortran.codegen.emit.LocationGenerator;
import dev.jfortran.codegen.emit.SymbolGenerator;
import java.util.List;

/**
 * A user's addition to code generation, found by {@link java.util.ServiceLoader}. Its methods are called for each
 * driver, on several threads. What it emits must depend on nothing but its input, as objects are cached.
 */
public interface CodeGenExtension {
    /** Visitors that are asked before the default one. */
    default List<CodeGenVisitor> visitors() {
        return List.of();
    }

    /** The location generator to use in place of the one so far. */
    default LocationGenerator locationGenerator(LocationGenerator current) {
        return current;
    }

    /** The symbol generator to use in place of the one so far. */
    default SymbolGenerator symbolGenerator(SymbolGenerator current) {
        return current;
    }
}
