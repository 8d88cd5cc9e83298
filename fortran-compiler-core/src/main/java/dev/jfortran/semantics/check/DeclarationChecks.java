package dev.jfortran.semantics.check;

import dev.jfortran.asr.Symbol;
import dev.jfortran.semantics.scope.Scope;
import java.util.List;

/** Sends each symbol of a unit to the checks for its kind. */
public final class DeclarationChecks {
    private DeclarationChecks() {}

    /** Checks the members of a unit, whose procedures are complete. */
    public static void check(Scope scope, List<Symbol> members) {
        for (Symbol member : members) {
            if (member instanceof Symbol.Variable variable) {
                new ObjectChecks(scope, variable).check();
            } else if (member instanceof Symbol.Procedure procedure) {
                new ProcedureChecks(scope, procedure).check();
            } else if (member instanceof Symbol.TypeDefinition type) {
                new TypeChecks(scope, type).check();
            } else if (member instanceof Symbol.Generic generic) {
                new GenericChecks(scope.symbols(), scope.diagnostics()).check(generic);
            }
        }
    }
}
