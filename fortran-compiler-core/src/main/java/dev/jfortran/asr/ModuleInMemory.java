package dev.jfortran.asr;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A module or submodule that has just been analysed. */
final class ModuleInMemory implements LoadedModule {
    private final Symbol unit;
    private final SymbolSource symbols;
    private final Map<String, Export> exports = new HashMap<>();

    ModuleInMemory(Symbol unit) {
        this.unit = unit;
        this.symbols = SymbolIndex.of(List.of(unit));
        for (Export export : Scopes.exports(unit)) {
            exports.put(export.name(), export);
        }
    }

    @Override
    public SymbolRef self() {
        return unit.self();
    }

    @Override
    public @Nullable Export export(String name) {
        return exports.get(name);
    }

    @Override
    public List<Export> exports() {
        return Scopes.exports(unit);
    }

    @Override
    public @Nullable Symbol find(SymbolRef ref) {
        return symbols.find(ref);
    }
}
