package dev.jfortran.diagnostics;

import dev.jfortran.source.Excerpt;
import java.util.Locale;

/** Lays a diagnostic out for a terminal: a heading, the source line, a caret, then the notes. */
public final class DiagnosticRenderer {
    /** A longer source line is shown only around the caret. */
    private static final int MAX_WIDTH = 160;

    private static final String CUT = "...";

    private DiagnosticRenderer() {}

    /** The whole diagnostic, with a newline after each line. */
    public static String render(Diagnostic diagnostic) {
        Excerpt excerpt = diagnostic.excerpt();
        return (excerpt == null ? "" : excerpt.position() + ": ")
                + diagnostic.severity().name().toLowerCase(Locale.ROOT)
                + ": "
                + diagnostic.text()
                + "\n"
                + details(diagnostic);
    }

    /** All but the heading, for a host such as Maven that has its own form of heading. */
    public static String details(Diagnostic diagnostic) {
        StringBuilder out = new StringBuilder();
        Excerpt excerpt = diagnostic.excerpt();
        if (excerpt != null && !excerpt.line().isEmpty()) {
            appendSource(out, excerpt);
        }
        if (diagnostic.suggestion() != null) {
            out.append("      = help: ").append(diagnostic.suggestion()).append('\n');
        }
        for (Diagnostic note : diagnostic.notes()) {
            out.append(render(note));
        }
        return out.toString();
    }

    private static void appendSource(StringBuilder out, Excerpt excerpt) {
        String line = excerpt.line();
        int from = line.length() <= MAX_WIDTH ? 0 : Math.max(0, excerpt.start() - MAX_WIDTH / 2);
        int to = Math.min(line.length(), from + MAX_WIDTH);
        String lead = from > 0 ? CUT : "";
        String number = String.format(Locale.ROOT, "%5d", excerpt.position().line());
        out.append(number).append(" | ").append(lead);
        for (int i = from; i < to; i++) {
            out.append(Character.isISOControl(line.charAt(i)) ? ' ' : line.charAt(i));
        }
        out.append(to < line.length() ? CUT : "").append('\n');
        out.append(" ".repeat(number.length())).append(" | ");
        out.append(" ".repeat(lead.length() + excerpt.start() - from)).append('^');
        out.append("~".repeat(Math.max(0, Math.min(excerpt.length(), to - excerpt.start()) - 1)));
        out.append('\n');
    }
}
