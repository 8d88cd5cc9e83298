package dev.jfortran.asr;

import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** Resolves the paths by which ASR names symbols. */
@FunctionalInterface
public interface SymbolSource {
    /** The symbol with this path, or null if this source has none. */
    @Nullable
    Symbol find(SymbolRef ref);

    /** The symbol with this path, which must exist. */
    default Symbol get(SymbolRef ref) {
        Symbol symbol = find(ref);
        if (symbol == null) {
            throw new NoSuchElementException("no symbol is named " + ref);
        }
        return symbol;
    }

    default Symbol.Variable variable(SymbolRef ref) {
        return (Symbol.Variable) get(ref);
    }

    default Symbol.Procedure procedure(SymbolRef ref) {
        return (Symbol.Procedure) get(ref);
    }

    default Symbol.TypeDefinition typeDefinition(SymbolRef ref) {
        return (Symbol.TypeDefinition) get(ref);
    }

    /** A source that asks this one, and then the other. */
    default SymbolSource orElse(SymbolSource other) {
        return ref -> {
            Symbol symbol = find(ref);
            return symbol != null ? symbol : other.find(ref);
        };
    }
}
