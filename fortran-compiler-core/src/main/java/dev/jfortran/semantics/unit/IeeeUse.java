package dev.jfortran.semantics.unit;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.References;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.declaration.ScopingUnit;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What the statements of one unit do with the IEEE flags and modes. Only a procedure that reads or sets them itself
 * could tell whether they are saved and restored around it, so all others are spared that (F2018 17.3 to 17.6).
 */
final class IeeeUse {
    /** After these, it matters when an operation is done. */
    private static final Set<String> OBSERVERS = Set.of("ieee_get_flag", "ieee_set_rounding_mode");

    private static final Set<String> OTHERS = Set.of(
            "ieee_get_status",
            "ieee_set_flag",
            "ieee_set_halting_mode",
            "ieee_set_modes",
            "ieee_set_status",
            "ieee_set_underflow_mode");

    private IeeeUse() {}

    static boolean touchesState(ScopingUnit scope) {
        return scope.ref().intrinsicModuleName().isEmpty() && (calls(scope, OBSERVERS) || calls(scope, OTHERS));
    }

    /** Keeps operations on scalar variables in their place among the calls, which an optimizer would not do. */
    static void pinOperations(ScopingUnit scope, List<Stmt> body) {
        if (!calls(scope, OBSERVERS)) {
            return;
        }
        Set<SymbolRef> pinned = new LinkedHashSet<>();
        References.forEach(body, ref -> {
            if (scope.symbols().find(ref) instanceof Symbol.Variable variable
                    && variable.storage() != Storage.PARAMETER
                    && variable.storage() != Storage.COMPONENT
                    && (variable.type() instanceof DataType.RealType
                            || variable.type() instanceof DataType.ComplexType)) {
                pinned.add(ref);
            }
        });
        scope.specification().volatiles().addAll(pinned);
    }

    private static boolean calls(ScopingUnit scope, Set<String> names) {
        return !Collections.disjoint(names, scope.specification().intrinsicModuleCalls());
    }
}
