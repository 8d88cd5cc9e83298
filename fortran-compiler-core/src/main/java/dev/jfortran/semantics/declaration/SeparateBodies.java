package dev.jfortran.semantics.declaration;

import dev.jfortran.asr.Expr;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.table.Declaration;
import dev.jfortran.semantics.table.ExprRewriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives the body that a MODULE PROCEDURE statement starts its own copy of its interface (F2018 15.6.2.5). */
final class SeparateBodies {
    private SeparateBodies() {}

    static Symbol.Procedure inheritHeading(ScopingUnit scope, Symbol.Procedure separate, long range) {
        List<SymbolRef> arguments = new ArrayList<>(separate.dummies());
        if (separate.result() != null) {
            arguments.add(separate.result());
        }
        Map<SymbolRef, SymbolRef> copies = new HashMap<>();
        for (SymbolRef argument : arguments) {
            copies.put(argument, scope.members().ref(argument.name()));
            scope.declare(argument.name(), new Copy(scope, argument, range, copies));
        }
        return Headings.empty(range, scope.ref(), ProcedureForm.IN_MODULE, separate.traits())
                .withBindingLabel(separate.bindingLabel())
                .withImplementsInterface(separate.self())
                .withDummies(separate.dummies().stream()
                        .map(dummy -> scope.members().ref(dummy.name()))
                        .toList())
                .withResult(separate.result() == null ? null : copies.get(separate.result()));
    }

    /** A dummy or the result, whose specification expressions name the other copies. */
    private static final class Copy extends Declaration {
        private final ScopingUnit scope;
        private final SymbolRef original;
        private final Map<SymbolRef, SymbolRef> copies;

        Copy(ScopingUnit scope, SymbolRef original, long range, Map<SymbolRef, SymbolRef> copies) {
            super(scope.symbols(), scope.members().ref(original.name()), range);
            this.scope = scope;
            this.original = original;
            this.copies = copies;
        }

        @Override
        protected Symbol resolve() {
            Symbol.Variable variable =
                    scope.symbols().variable(original).withSelf(ref()).withRange(range());
            return new ExprRewriter(this::relocate).specificationOf(variable);
        }

        /** Source ranges are moved here too, because those of another file mean nothing in this one. */
        private Expr relocate(Expr expression) {
            Expr moved = expression.withRange(range());
            if (moved instanceof Expr.Var variable) {
                return variable.withVariable(copyOf(variable.variable()));
            }
            return moved instanceof Expr.ImpliedDo loop ? loop.withVariable(copyOf(loop.variable())) : moved;
        }

        private SymbolRef copyOf(SymbolRef ref) {
            if (!copies.containsKey(ref)
                    && scope.symbols().get(ref) instanceof Symbol.Variable index
                    && index.storage() == Storage.INDEX) {
                Symbol copy = index.withSelf(scope.members().uniqueRef(ref.sourceName()))
                        .withRange(range());
                copies.put(ref, scope.members().add(copy).ref());
            }
            // Resolving the copy now puts it before this one among the symbols.
            return scope.symbols().get(copies.getOrDefault(ref, ref)).self();
        }
    }
}
