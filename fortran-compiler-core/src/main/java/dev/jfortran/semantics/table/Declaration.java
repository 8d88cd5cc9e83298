package dev.jfortran.semantics.table;

import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import org.jspecify.annotations.Nullable;

/** What a scoping unit says about one name. It becomes a symbol when first asked for. */
public abstract class Declaration {
    private final SymbolTable table;
    private final SymbolRef ref;
    private long range;
    private @Nullable Symbol symbol;
    private boolean resolving;
    private int completion;

    protected Declaration(SymbolTable table, SymbolRef ref, long range) {
        this.table = table;
        this.ref = ref;
        this.range = range;
    }

    public final SymbolRef ref() {
        return ref;
    }

    public final long range() {
        return range;
    }

    /** Takes a later statement, which says more about the name, for the place of its declaration. */
    public final void moveTo(long statement) {
        range = statement;
    }

    public final String name() {
        return ref.sourceName();
    }

    /** The symbol. A declaration that depends on itself is reported, and gives a variable of ErrorType. */
    public final Symbol symbol() {
        if (symbol != null) {
            return symbol;
        }
        if (resolving) {
            table.diagnostics().error(range, TableMessage.CIRCULAR_DECLARATION, name());
            return Variables.invalid(range, ref);
        }
        resolving = true;
        Symbol resolved = resolve();
        resolving = false;
        symbol = resolved;
        completion = table.nextCompletion();
        return resolved;
    }

    /** Whether {@link #symbol} has been called and has not returned yet. */
    public final boolean isResolving() {
        return resolving;
    }

    /** Sets the symbol: to what is known so far while it is resolved, or to a fuller one afterwards. */
    public final void publish(Symbol known) {
        symbol = known;
    }

    /** Greater than that of every declaration on which this one depends. */
    final int completion() {
        return completion;
    }

    protected abstract Symbol resolve();
}
