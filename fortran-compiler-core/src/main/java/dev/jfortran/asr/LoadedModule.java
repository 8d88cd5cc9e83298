package dev.jfortran.asr;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A module as its users see it, or a module or submodule as its submodules do. It finds only its own symbols. */
public interface LoadedModule extends SymbolSource {
    /** The view of a module or submodule that is in memory. */
    static LoadedModule of(Symbol unit) {
        return new ModuleInMemory(unit);
    }

    /** The path of the module or submodule. */
    SymbolRef self();

    /** What a name means in the module. A user must pass over an export that is not public. */
    @Nullable
    Export export(String name);

    List<Export> exports();
}
