package dev.jfortran.semantics.openmp;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Node;
import dev.jfortran.asr.References;
import dev.jfortran.asr.SymbolRef;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Searches pieces of ASR. */
final class Nodes {
    private Nodes() {}

    /** Shows a test each node of a node or a list, and the parts of those that pass it. */
    static void search(@Nullable Object tree, Predicate<Node> enter) {
        if (tree instanceof List<?> list) {
            list.forEach(item -> search(item, enter));
        } else if (tree instanceof Node node
                && !(node instanceof Constant || node instanceof DataType)
                && enter.test(node)) {
            node.forEachField((name, value) -> search(value, enter));
        }
    }

    static boolean mentions(@Nullable Object tree, SymbolRef symbol) {
        Set<SymbolRef> named = new HashSet<>();
        References.forEach(Collections.singletonList(tree), named::add);
        return named.contains(symbol);
    }

    /** Whether two pieces are the same but for their places in the source. */
    static boolean areAlike(@Nullable Object first, @Nullable Object second) {
        if (first instanceof Node a && second instanceof Node b) {
            return a.getClass() == b.getClass() && areAlike(a.fieldValues(), b.fieldValues());
        } else if (first instanceof List<?> a && second instanceof List<?> b) {
            return a.size() == b.size() && IntStream.range(0, a.size()).allMatch(i -> areAlike(a.get(i), b.get(i)));
        }
        return Objects.equals(first, second);
    }
}
