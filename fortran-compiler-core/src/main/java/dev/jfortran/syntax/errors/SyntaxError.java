package dev.jfortran.syntax.errors;

import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.diagnostics.Message;
import dev.jfortran.diagnostics.Report;
import java.util.List;

/** Abandons the statement or directive in hand. Reading goes on with the next one. */
public final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final long range;
    private final transient Message message;
    private final transient Object[] arguments;
    private transient String misspelt = "";
    private transient List<String> candidates = List.of();

    public SyntaxError(long range, Message message, Object... arguments) {
        super(message.format(), null, false, false);
        this.range = range;
        this.message = message;
        this.arguments = arguments;
    }

    /** Has the report suggest the one of {@code words} that {@code word} is closest to. */
    public SyntaxError misspelling(String word, List<String> words) {
        misspelt = word;
        candidates = words;
        return this;
    }

    public Message message() {
        return message;
    }

    public Report report(Diagnostics diagnostics) {
        return diagnostics.error(range, message, arguments).suggestSpelling(misspelt, candidates);
    }
}
