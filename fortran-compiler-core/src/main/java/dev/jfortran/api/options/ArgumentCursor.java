package dev.jfortran.api.options;

import java.util.Iterator;
import java.util.List;

/** Walks arguments whose values may be joined ({@code -Idir}) or separate ({@code -I dir}). */
public final class ArgumentCursor {
    private final Iterator<String> arguments;

    public ArgumentCursor(List<String> arguments) {
        this.arguments = arguments.iterator();
    }

    public boolean hasNext() {
        return arguments.hasNext();
    }

    public String next() {
        return arguments.next();
    }

    /** The value of the two-character option that {@code argument} starts with. */
    public String valueOf(String argument) {
        if (argument.length() > 2) {
            return argument.substring(2);
        }
        if (!arguments.hasNext()) {
            throw new UsageException("missing value after '" + argument + "'");
        }
        return arguments.next();
    }
}
