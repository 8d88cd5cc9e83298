package dev.jfortran.semantics.global;

import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.TranslationUnit;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.diagnostics.Report;
import dev.jfortran.semantics.call.Mismatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What some code says about global entities. References that say the same are listed once. */
public record GlobalFacts(List<Signature> definitions, List<Signature> references, List<CommonLayout> commons) {
    public static GlobalFacts of(List<Symbol> code, SymbolSource symbols) {
        return new FactCollector(symbols).collect(code);
    }

    /** Checks the references of one file against its own external procedures. */
    public static void check(TranslationUnit file, SymbolSource symbols, Diagnostics diagnostics) {
        if (file.units().size() < 2 || file.units().stream().noneMatch(Symbol.Procedure.class::isInstance)) {
            return;
        }
        GlobalFacts facts = of(file.units(), symbols);
        Map<String, Signature> defined = new HashMap<>();
        facts.definitions.forEach(definition -> defined.put(definition.name(), definition));
        for (Signature reference : facts.references) {
            Signature definition = defined.get(reference.name());
            Mismatch mismatch = definition == null ? null : reference.mismatch(definition);
            if (definition != null && mismatch != null) {
                // Such a call would hand over an address where a descriptor is expected.
                Report report = mismatch.message() == GlobalMessage.NEEDS_EXPLICIT_INTERFACE
                        ? mismatch.report(diagnostics)
                        : diagnostics.warning(
                                mismatch.range(),
                                mismatch.message(),
                                mismatch.arguments().toArray());
                report.note(definition.range(), GlobalMessage.DEFINED_HERE, definition.name());
            }
        }
    }
}
