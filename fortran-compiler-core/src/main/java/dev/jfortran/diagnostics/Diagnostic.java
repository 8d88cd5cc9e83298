package dev.jfortran.diagnostics;

import dev.jfortran.source.Excerpt;
import dev.jfortran.source.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One finished error, warning or note. It no longer depends on a source map.
 *
 * @param text the message with its arguments filled in
 * @param excerpt where it is, or null if it concerns no place in a source file
 * @param notes the other places that matter
 * @param suggestion what the user might do about it
 */
public record Diagnostic(
        Severity severity,
        Message message,
        String text,
        @Nullable Excerpt excerpt,
        List<Diagnostic> notes,
        @Nullable String suggestion) {
    public Diagnostic {
        notes = List.copyOf(notes);
    }

    /** A diagnostic with no notes and no suggestion. */
    public static Diagnostic of(Severity severity, @Nullable Excerpt excerpt, Message message, Object... arguments) {
        return new Diagnostic(severity, message, fill(message, arguments), excerpt, List.of(), null);
    }

    public @Nullable Position position() {
        return excerpt == null ? null : excerpt.position();
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The same diagnostic with another severity, as {@code -Werror} needs. */
    public Diagnostic withSeverity(Severity other) {
        return new Diagnostic(other, message, text, excerpt, notes, suggestion);
    }

    public Diagnostic withNote(Diagnostic note) {
        List<Diagnostic> all = new ArrayList<>(notes);
        all.add(note);
        return new Diagnostic(severity, message, text, excerpt, all, suggestion);
    }

    public Diagnostic withSuggestion(Message advice, Object... arguments) {
        return new Diagnostic(severity, message, text, excerpt, notes, fill(advice, arguments));
    }

    static String fill(Message message, Object... arguments) {
        return String.format(Locale.ROOT, message.format(), arguments);
    }
}
