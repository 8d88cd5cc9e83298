package dev.jfortran.syntax.prescan;

import dev.jfortran.source.Ranges;
import java.util.Locale;
import java.util.Queue;

/** Gathers the lines of a directive. */
final class DirectiveBuffer {
    private final StringBuilder text = new StringBuilder();
    private String sentinel = "";
    private long range = Ranges.NONE;

    static String withoutComment(String part) {
        int comment = part.indexOf('!');
        return comment < 0 ? part : part.substring(0, comment);
    }

    void add(String lineSentinel, String part, long lineRange) {
        sentinel = lineSentinel;
        range = Ranges.span(range, lineRange);
        text.append(part);
    }

    void finish(Queue<Prescanned> destination) {
        if (range != Ranges.NONE) {
            destination.add(new Prescanned.Directive(
                    range, sentinel, text.toString().strip().toLowerCase(Locale.ROOT)));
            range = Ranges.NONE;
            text.setLength(0);
        }
    }
}
