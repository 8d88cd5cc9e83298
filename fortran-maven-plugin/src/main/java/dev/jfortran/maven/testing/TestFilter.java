package dev.jfortran.maven.testing;

import dev.jfortran.maven.sources.PathPatterns;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The value of {@code -Dtest}: program names with {@code *} and {@code ?}, apart by commas; {@code !} excludes. */
public final class TestFilter {
    private final PathPatterns included;
    private final PathPatterns excluded;

    public TestFilter(String specification) {
        List<String> patterns = Arrays.stream(specification.split(","))
                .map(String::strip)
                .filter(pattern -> !pattern.isEmpty())
                .toList();
        included = new PathPatterns(
                patterns.stream().filter(pattern -> !pattern.startsWith("!")).toList());
        excluded = new PathPatterns(patterns.stream()
                .filter(pattern -> pattern.startsWith("!"))
                .map(pattern -> pattern.substring(1))
                .toList());
    }

    public boolean accepts(Path program) {
        String name = program.getFileName().toString();
        return (included.isEmpty() || included.matches(name)) && !excluded.matches(name);
    }
}
