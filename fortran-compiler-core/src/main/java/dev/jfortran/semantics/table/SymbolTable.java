package dev.jfortran.semantics.table;

import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.diagnostics.Diagnostics;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every symbol that a source file can refer to: its own declarations, then those of other files' modules. */
public final class SymbolTable implements SymbolSource {
    private final Map<SymbolRef, Declaration> declarations = new HashMap<>();
    private final SymbolSource imported;
    private final Diagnostics diagnostics;
    private int completions;

    public SymbolTable(SymbolSource imported, Diagnostics diagnostics) {
        this.imported = imported;
        this.diagnostics = diagnostics;
    }

    public void register(Declaration declaration) {
        declarations.put(declaration.ref(), declaration);
    }

    /** Registers a symbol that needs no resolving. */
    public Declaration define(Symbol known) {
        Declaration declaration = new Declaration(this, known.self(), known.range()) {
            @Override
            protected Symbol resolve() {
                return known;
            }
        };
        register(declaration);
        declaration.symbol();
        return declaration;
    }

    /** Replaces a resolved symbol of this file by a fuller one. */
    public void update(Symbol fuller) {
        Objects.requireNonNull(declarations.get(fuller.self())).publish(fuller);
    }

    /** The declaration of a symbol, or null if it is in another file. */
    public @Nullable Declaration declaration(SymbolRef ref) {
        return declarations.get(ref);
    }

    @Override
    public @Nullable Symbol find(SymbolRef ref) {
        Declaration declaration = declarations.get(ref);
        if (declaration != null) {
            return declaration.symbol();
        }
        // The components of a type, and the dummies of a procedure, are registered when it is resolved.
        Declaration parent = ref.parent() == null ? null : declarations.get(ref.parent());
        if (parent == null) {
            return imported.find(ref);
        }
        parent.symbol();
        declaration = declarations.get(ref);
        return declaration == null ? null : declaration.symbol();
    }

    Diagnostics diagnostics() {
        return diagnostics;
    }

    int nextCompletion() {
        return ++completions;
    }
}
