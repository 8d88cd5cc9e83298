package dev.jfortran.asr;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All symbols of some definitions in memory, by path. Threads may share it. */
public final class SymbolIndex implements SymbolSource {
    private final Map<SymbolRef, Symbol> symbols = new HashMap<>();

    private SymbolIndex(List<? extends Symbol> definitions) {
        for (Symbol definition : definitions) {
            Scopes.forEachSymbol(definition, symbol -> symbols.put(symbol.self(), symbol));
        }
    }

    public static SymbolIndex of(List<? extends Symbol> definitions) {
        return new SymbolIndex(definitions);
    }

    @Override
    public @Nullable Symbol find(SymbolRef ref) {
        return symbols.get(ref);
    }
}
