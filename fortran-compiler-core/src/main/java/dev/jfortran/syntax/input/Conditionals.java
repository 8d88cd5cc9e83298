package dev.jfortran.syntax.input;

import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.syntax.errors.InputMessage;
import dev.jfortran.syntax.errors.SyntaxError;
import java.util.ArrayDeque;
import java.util.Deque;

/** The {@code #if} groups that are open in one file. */
final class Conditionals {
    private static final class Group {
        final long range;
        boolean active;
        boolean decided;
        boolean sawElse;

        Group(long range, boolean decided) {
            this.range = range;
            this.decided = decided;
        }
    }

    private final Deque<Group> groups = new ArrayDeque<>();

    boolean isSkipping() {
        return !groups.isEmpty() && !groups.element().active;
    }

    /** Opens a group whose first branch is not taken yet; returns whether it may be. */
    boolean open(long range) {
        boolean skipping = isSkipping();
        groups.push(new Group(range, skipping));
        return !skipping;
    }

    /** Moves on to an {@code #elif} or {@code #else} branch; returns whether it may be taken. */
    boolean nextBranch(long range, String directive) {
        Group group = innermost(range, directive);
        if (group.sawElse) {
            throw new SyntaxError(range, InputMessage.AFTER_ELSE, directive);
        }
        group.sawElse = directive.equals("else");
        group.active = false;
        return !group.decided;
    }

    void takeBranch() {
        groups.element().active = true;
        groups.element().decided = true;
    }

    void close(long range) {
        groups.remove(innermost(range, "endif"));
    }

    void reportUnclosed(Diagnostics diagnostics) {
        for (Group group : groups) {
            diagnostics.error(group.range, InputMessage.IF_UNCLOSED);
        }
    }

    private Group innermost(long range, String directive) {
        if (groups.isEmpty()) {
            throw new SyntaxError(range, InputMessage.NO_OPEN_IF, directive);
        }
        return groups.element();
    }
}
