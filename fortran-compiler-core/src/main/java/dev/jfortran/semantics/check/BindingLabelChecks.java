package dev.jfortran.semantics.check;

import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Scopes;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.TranslationUnit;
import dev.jfortran.diagnostics.Diagnostics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** No two procedures that one file defines may have the same binding label (F2018 19.2). */
public final class BindingLabelChecks {
    private BindingLabelChecks() {}

    public static void check(TranslationUnit file, Diagnostics diagnostics) {
        Map<String, Symbol> owners = new HashMap<>();
        for (Symbol unit : file.units()) {
            for (Symbol symbol : Scopes.isModule(unit) ? Scopes.members(unit) : List.of(unit)) {
                String label = definedLabel(symbol);
                Symbol earlier = label == null ? null : owners.putIfAbsent(label, symbol);
                if (label != null && earlier != null) {
                    String name = earlier.self().sourceName();
                    diagnostics
                            .error(
                                    symbol.range(),
                                    CheckMessage.DUPLICATE_BINDING_LABEL,
                                    symbol.self().sourceName(),
                                    label,
                                    name)
                            .note(earlier.range(), CheckMessage.DEFINED_HERE, name);
                }
            }
        }
    }

    /** Variables are left out: several modules may each declare the same variable of a C library. */
    private static @Nullable String definedLabel(Symbol symbol) {
        return symbol instanceof Symbol.Procedure procedure
                        && (procedure.form() == ProcedureForm.EXTERNAL || procedure.form() == ProcedureForm.IN_MODULE)
                ? procedure.bindingLabel()
                : null;
    }
}
