package dev.jfortran.asr.modfile;

import dev.jfortran.asr.Export;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.References;
import dev.jfortran.asr.Scopes;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolIndex;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Cuts a module or submodule down to what can be reached from outside, without running any of its procedures. */
final class InterfaceExtractor {
    private final Symbol unit;
    private final SymbolSource symbols;
    private final Set<SymbolRef> reached = new HashSet<>();
    private final Deque<Symbol> pending = new ArrayDeque<>();

    private InterfaceExtractor(Symbol unit) {
        this.unit = unit;
        this.symbols = SymbolIndex.of(List.of(unit));
        reached.add(unit.self());
    }

    /** The public names, and the private symbols that their declarations need. */
    static Symbol forUsers(Symbol.Module module) {
        List<Export> exports = new ArrayList<>(module.exports());
        exports.removeIf(export -> !export.isPublic());
        InterfaceExtractor extractor = new InterfaceExtractor(module);
        References.forEach(exports, extractor::reach);
        return extractor.extract(exports);
    }

    /** All names and all members. */
    static Symbol forSubmodules(Symbol unit) {
        InterfaceExtractor extractor = new InterfaceExtractor(unit);
        for (Symbol member : Scopes.members(unit)) {
            extractor.reach(member.self());
        }
        return extractor.extract(Scopes.exports(unit));
    }

    private void reach(SymbolRef ref) {
        Symbol symbol = symbols.find(ref);
        if (symbol != null && reached.add(ref)) {
            pending.add(symbol);

            SymbolRef parent = ref.parent();
            if (parent != null) {
                reach(parent);
            }
        }
    }

    private Symbol extract(List<Export> exports) {
        while (!pending.isEmpty()) {
            Symbol symbol = pending.remove();
            References.forEach(symbol instanceof Symbol.Procedure p ? heading(p, List.of()) : symbol, this::reach);
        }
        return Scopes.withContents(unit, reachedMembers(unit), exports);
    }

    private List<Symbol> reachedMembers(Symbol scope) {
        List<Symbol> members = new ArrayList<>();
        for (Symbol member : Scopes.members(scope)) {
            if (reached.contains(member.self())) {
                members.add(member instanceof Symbol.Procedure p ? heading(p, reachedMembers(p)) : member);
            }
        }
        return members;
    }

    private static Symbol heading(Symbol.Procedure procedure, List<Symbol> members) {
        Set<ProcedureAttribute> traits = EnumSet.noneOf(ProcedureAttribute.class);
        traits.addAll(procedure.traits());
        traits.remove(ProcedureAttribute.IEEE_STATE);
        return procedure
                .withTraits(traits)
                .withSymbols(members)
                .withVolatiles(List.of())
                .withBody(List.of());
    }
}
