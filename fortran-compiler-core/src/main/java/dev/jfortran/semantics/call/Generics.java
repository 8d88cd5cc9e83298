package dev.jfortran.semantics.call;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the specific procedures that a generic identifier may stand for. */
public final class Generics {
    private final Context context;
    private final long range;

    public Generics(Context context, long range) {
        this.context = context;
        this.range = range;
    }

    /** The specifics of the generic interfaces among the meanings of a name. */
    public List<Specific> ofInterfaces(List<Symbol> meanings) {
        List<Specific> specifics = new ArrayList<>();
        for (Symbol meaning : meanings) {
            if (meaning instanceof Symbol.Generic generic) {
                for (SymbolRef ref : generic.specifics()) {
                    add(specifics, context.symbols().find(ref));
                }
            }
        }
        return specifics;
    }

    private void add(List<Specific> specifics, @Nullable Symbol symbol) {
        if (symbol instanceof Symbol.Procedure procedure) {
            specifics.add(Specific.of(range, procedure));
        } else if (symbol instanceof Symbol.Variable variable
                && variable.type() instanceof DataType.ProcedureType type) {
            SymbolRef signature = type.signature();
            if (signature != null) {
                specifics.add(new Specific(
                        new Expr.Var(range, type, variable.self()),
                        context.symbols().procedure(signature),
                        null,
                        0));
            }
        }
    }

    /** The specifics of an operator or of assignment: those bound to the operands' types, and those in scope. */
    public List<Specific> ofOperation(String generic, List<Expr> operands) {
        List<Specific> specifics = new ArrayList<>();
        for (int position = 0; position < operands.size(); position++) {
            Expr operand = operands.get(position);
            if (Shapes.element(operand) instanceof DataType.DerivedType type) {
                for (int slot : context.members().genericSlots(type.definition(), generic)) {
                    Specific bound = Specific.bound(context.symbols(), range, operand, slot, true);
                    if (bound.passed() == position) {
                        specifics.add(bound);
                    }
                }
            }
        }
        specifics.addAll(ofInterfaces(context.scope().lookup(generic, range)));
        return specifics;
    }
}
