package dev.jfortran.semantics.table;

import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The symbols that belong to one program unit or procedure, those of its constructs included. */
public final class UnitMembers {
    private final SymbolTable table;
    private final @Nullable SymbolRef owner;
    private final List<Declaration> declarations = new ArrayList<>();
    private final Map<String, Integer> suffixes = new HashMap<>();

    /** Members of a symbol, or program units if the owner is null. */
    public UnitMembers(SymbolTable table, @Nullable SymbolRef owner) {
        this.table = table;
        this.owner = owner;
    }

    public SymbolRef ref(String name) {
        return owner == null ? SymbolRef.top(name) : owner.child(name);
    }

    /** A ref for a name that other members may have too. */
    public SymbolRef uniqueRef(String name) {
        int suffix = suffixes.getOrDefault(name, 1) + 1;
        suffixes.put(name, suffix);
        return ref(name + "#" + suffix);
    }

    public void add(Declaration declaration) {
        table.register(declaration);
        declarations.add(declaration);
    }

    public Declaration add(Symbol symbol) {
        Declaration declaration = table.define(symbol);
        declarations.add(declaration);
        return declaration;
    }

    /** Resolves every member, and lists each after those on which it depends. */
    public List<Declaration> resolveAll() {
        // Resolving a declaration may add others.
        for (int i = 0; i < declarations.size(); i++) {
            declarations.get(i).symbol();
        }
        return inDependencyOrder(declarations);
    }

    /** The symbols of {@link #resolveAll}. */
    public List<Symbol> symbols() {
        List<Symbol> symbols = new ArrayList<>(declarations.size());
        for (Declaration declaration : resolveAll()) {
            symbols.add(declaration.symbol());
        }
        return symbols;
    }

    /** Sorts resolved declarations so that each comes after those on which it depends. */
    public static List<Declaration> inDependencyOrder(Collection<Declaration> resolved) {
        List<Declaration> sorted = new ArrayList<>(resolved);
        sorted.sort((a, b) -> Integer.compare(a.completion(), b.completion()));
        return sorted;
    }
}
