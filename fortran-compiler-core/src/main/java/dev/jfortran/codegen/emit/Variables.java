package dev.jfortran.codegen.emit;

import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.entity.Binding;
import dev.jfortran.codegen.entity.Entity;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bindings of the variables that are not in static storage. */
public final class Variables {
    private final Map<SymbolRef, Binding> bindings = new HashMap<>();
    private Set<SymbolRef> volatiles = Set.of();

    public @Nullable Binding find(SymbolRef ref) {
        return bindings.get(ref);
    }

    public void bind(SymbolRef ref, Binding binding) {
        bindings.put(ref, binding);
    }

    public void bind(SymbolRef ref, Entity entity) {
        bind(ref, Binding.of(entity));
    }

    /** Runs code that may bind these names afresh, as for the interface of a recursive call, and then restores them. */
    public <T> T shadowing(List<SymbolRef> refs, Supplier<T> code) {
        Map<SymbolRef, Binding> hidden = new HashMap<>();
        for (SymbolRef ref : refs) {
            Binding outer = bindings.remove(ref);
            if (outer != null) {
                hidden.put(ref, outer);
            }
        }
        T result = code.get();
        refs.forEach(bindings::remove);
        bindings.putAll(hidden);
        return result;
    }

    /** Whether an enclosing scope has made this outer variable volatile. */
    public boolean isMadeVolatile(SymbolRef ref) {
        return volatiles.contains(ref);
    }

    /** Runs code in a scope that makes outer variables volatile. */
    public void withVolatile(List<SymbolRef> refs, Runnable code) {
        Set<SymbolRef> outer = volatiles;
        if (!refs.isEmpty()) {
            volatiles = new HashSet<>(outer);
            volatiles.addAll(refs);
        }
        code.run();
        volatiles = outer;
    }
}
