package dev.jfortran.diagnostics;

import dev.jfortran.source.Excerpt;
import dev.jfortran.source.Origin;
import dev.jfortran.source.Position;
import dev.jfortran.source.Ranges;
import dev.jfortran.source.SourceMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A diagnostic that has been reported, and can still be given notes and a suggestion. */
public final class Report {
    private final SourceMap map;
    private final Severity severity;
    private final long range;
    private final Message message;
    private final String text;
    private final List<Diagnostic> notes = new ArrayList<>();
    private @Nullable String suggestion;

    Report(SourceMap map, Severity severity, long range, Message message, String text) {
        this.map = map;
        this.severity = severity;
        this.range = range;
        this.message = message;
        this.text = text;
    }

    /** Adds a note at another place in this file, or at no place for {@link Ranges#NONE}. */
    public Report note(long at, Message note, Object... arguments) {
        notes.add(noteAt(at, note, arguments));
        return this;
    }

    /** Adds a note at a place in another file. */
    public Report note(Position at, Message note, Object... arguments) {
        notes.add(Diagnostic.of(Severity.NOTE, Excerpt.of(at), note, arguments));
        return this;
    }

    /** Points at the declaration of a name, or names its module if it is in another file and so has no range. */
    public Report declaration(long at, String name, String module) {
        return at == Ranges.NONE
                ? note(at, CommonMessage.DECLARED_IN, name, module)
                : note(at, CommonMessage.DECLARED_HERE, name);
    }

    /** Says what the user might do. */
    public Report suggest(Message advice, Object... arguments) {
        suggestion = Diagnostic.fill(advice, arguments);
        return this;
    }

    /** Suggests the candidate that the name is most likely a misspelling of, if there is one. */
    public Report suggestSpelling(String name, Iterable<String> candidates) {
        String closest = Spelling.closest(name, candidates);
        return closest == null ? this : suggest(CommonMessage.DID_YOU_MEAN, closest);
    }

    long range() {
        return range;
    }

    Diagnostic finish() {
        List<Diagnostic> all = new ArrayList<>();
        for (Origin origin : map.origins(range)) {
            String macro = origin.macro();
            all.add(
                    macro == null
                            ? noteAt(origin.range(), CommonMessage.INCLUDED_FROM)
                            : noteAt(origin.range(), CommonMessage.EXPANDED_FROM, macro));
        }
        all.addAll(notes);
        return new Diagnostic(severity, message, text, map.excerpt(range), all, suggestion);
    }

    private Diagnostic noteAt(long at, Message note, Object... arguments) {
        return Diagnostic.of(Severity.NOTE, at == Ranges.NONE ? null : map.excerpt(at), note, arguments);
    }
}
