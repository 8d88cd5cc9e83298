package dev.jfortran.mlir.asr;

import dev.jfortran.asr.References;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.VerificationException;
import java.util.HashSet;
import java.util.Set;

/** Checks that each symbol is defined once, in the scope that its path names, and that every reference resolves. */
final class SymbolCheck {
    private final SymbolSource outside;
    private final Set<SymbolRef> defined = new HashSet<>();

    private SymbolCheck(SymbolSource outside) {
        this.outside = outside;
    }

    static void run(IrModule module, SymbolSource outside) {
        SymbolCheck check = new SymbolCheck(outside);
        module.walk(check::define);
        module.walk(check::resolve);
    }

    private void define(Operation op) {
        if (!(op.kind() instanceof AsrOp && Views.of(op) instanceof SymbolOp symbol)) {
            return;
        }
        if (!defined.add(symbol.self())) {
            throw new VerificationException(op, "defines '" + symbol.self() + "' again");
        }
        Operation parent = op.parentOp();
        if (parent != null
                && Views.of(parent) instanceof SymbolOp scope
                && !scope.self().equals(symbol.self().parent())) {
            throw new VerificationException(op, "defines '" + symbol.self() + "' in the scope '" + scope.self() + "'");
        }
    }

    private void resolve(Operation op) {
        if (!(op.kind() instanceof AsrOp kind)) {
            return;
        }
        for (FieldSchema field : kind.schema().fields()) {
            Object value = field.holdsOperations() ? null : Fields.value(kind.schema(), op, field);
            if (value != null) {
                References.forEach(value, ref -> {
                    if (!resolves(ref)) {
                        throw new VerificationException(op, "names the undeclared symbol '" + ref + "'");
                    }
                });
            }
        }
    }

    /** A symbol of a scope that is in the module must be in that scope's symtab. */
    private boolean resolves(SymbolRef ref) {
        return defined.contains(ref) || (!defined.contains(ref.parent()) && outside.find(ref) != null);
    }
}
