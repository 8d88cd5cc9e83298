package dev.jfortran.asr;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the symbols that a piece of ASR names. */
public final class References implements Node.FieldVisitor {
    private final Consumer<SymbolRef> action;

    private References(Consumer<SymbolRef> action) {
        this.action = action;
    }

    /** Gives every path in a node or a list of nodes, with repeats, and with the paths of the symbols it defines. */
    public static void forEach(Object tree, Consumer<SymbolRef> action) {
        new References(action).field("", tree);
    }

    @Override
    public void field(String name, @Nullable Object value) {
        if (value instanceof SymbolRef ref) {
            action.accept(ref);
        } else if (value instanceof Node node) {
            node.forEachField(this);
        } else if (value instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                field(name, list.get(i));
            }
        }
    }
}
