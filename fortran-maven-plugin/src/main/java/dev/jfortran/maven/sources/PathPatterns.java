package dev.jfortran.maven.sources;

import java.util.ArrayList;
import java.util.List;
import org.codehaus.plexus.util.SelectorUtils;

/** Maven's file patterns, with {@code *}, {@code **} and {@code ?}. */
public final class PathPatterns {
    private final List<String> patterns = new ArrayList<>();

    public PathPatterns(List<String> patterns) {
        for (String pattern : patterns) {
            String slashed = pattern.replace('\\', '/');
            this.patterns.add(slashed.endsWith("/") ? slashed + "**" : slashed);
        }
    }

    public boolean isEmpty() {
        return patterns.isEmpty();
    }

    /** Whether any pattern matches {@code name}, a relative path with forward slashes. */
    public boolean matches(String name) {
        for (String pattern : patterns) {
            if (matches(pattern, name)) {
                return true;
            }
        }
        return false;
    }

    /** The patterns that match none of {@code names}. */
    public List<String> unmatchedBy(List<String> names) {
        return patterns.stream()
                .filter(pattern -> names.stream().noneMatch(name -> matches(pattern, name)))
                .toList();
    }

    private static boolean matches(String pattern, String name) {
        return SelectorUtils.matchPath(pattern, name, "/", true);
    }
}
