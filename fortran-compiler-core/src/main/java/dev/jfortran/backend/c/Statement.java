package dev.jfortran.backend.c;

import dev.jfortran.mlir.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement of C, as a tree that is not yet laid out. */
sealed interface Statement {
    /**
     * One line.
     *
     * @param leaves whether control never reaches the statement after it
     */
    record Simple(String text, Location location, boolean leaves) implements Statement {}

    /** A head such as {@code if (x)} and its body in braces, with the body of an {@code else} if that is not empty. */
    record Compound(String head, List<Statement> body, List<Statement> otherwise, Location location)
            implements Statement {}

    /** A place to jump to, which is written only if something does. */
    final class Label implements Statement {
        private @Nullable String name;

        /** Its name, which it is given now if this is its first use. */
        String use(Identifiers names) {
            if (name == null) {
                name = names.fresh("label");
            }
            return name;
        }

        @Nullable
        String name() {
            return name;
        }
    }

    /** Whether control is known not to reach the end of these statements. */
    static boolean leaves(List<Statement> statements) {
        Statement last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
        return last instanceof Simple simple
                ? simple.leaves
                : last instanceof Compound compound && leaves(compound.otherwise) && leaves(compound.body);
    }
}
