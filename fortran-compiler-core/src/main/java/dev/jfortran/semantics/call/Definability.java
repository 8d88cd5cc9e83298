package dev.jfortran.semantics.call;

import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.diagnostics.Message;
import dev.jfortran.semantics.query.Designators;

/** Checks what appears in a variable definition context (F2018 19.6.7). */
public final class Definability {
    private final Context context;
    private final Designators designators;

    public Definability(Context context) {
        this.context = context;
        this.designators = context.designators();
    }

    /** Whether an expression is a variable; if not, reports that what has the given role must be one. */
    public boolean checkVariable(Expr expression, String role) {
        if (Context.isInvalid(expression)) {
            return false;
        }
        if (designators.isVariable(expression)) {
            return true;
        }
        Symbol.Variable constant = designators.base(expression);
        if (constant != null) {
            Context.pointAt(
                    context.diagnostics()
                            .error(
                                    expression.range(),
                                    CallMessage.NAMED_CONSTANT,
                                    constant.self().sourceName()),
                    constant);
        } else {
            context.error(expression.range(), CallMessage.NOT_A_VARIABLE, role);
        }
        return false;
    }

    /** Whether an expression may be given a value; if not, reports why. */
    public boolean checkDefinable(Expr expression, String role) {
        return checkVariable(expression, role) && check(expression, designators.isDefinable(expression));
    }

    /** Checks an argument whose value, or whose pointer association, a procedure may change. */
    public void checkArgument(Expr actual, String dummy, String procedure, boolean asPointer) {
        boolean fine = designators.isVariable(actual) && !designators.hasVectorSubscript(actual);
        if (fine) {
            check(actual, asPointer ? designators.isAssociable(actual) : designators.isDefinable(actual));
            return;
        }
        String role = "argument '" + dummy + "' of '" + procedure + "'";
        if (checkVariable(actual, role)) {
            context.error(actual.range(), CallMessage.VECTOR_SUBSCRIPT, role);
        }
    }

    private boolean check(Expr variable, boolean definable) {
        Symbol.Variable base = designators.base(variable);
        if (definable) {
            context.scope().checkDefinable(variable);
        } else if (base == null) {
            context.error(variable.range(), CallMessage.NOT_A_VARIABLE, "a pointer whose association may change");
        } else {
            Message reason =
                    base.storage() == Storage.ASSOCIATED ? CallMessage.UNDEFINABLE_ASSOCIATE : CallMessage.INTENT_IN;
            Context.pointAt(
                    context.diagnostics()
                            .error(variable.range(), reason, base.self().sourceName()),
                    base);
        }
        return definable;
    }
}
