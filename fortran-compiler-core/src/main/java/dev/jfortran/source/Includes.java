package dev.jfortran.source;

import java.nio.file.Path;
import java.util.List;

/**
 * The other files that a source file's meaning depends on.
 *
 * @param found every file read through INCLUDE or {@code #include}, transitively
 * @param absent the paths that were tried in vain: a new file at one of them changes the result
 */
public record Includes(List<Path> found, List<Path> absent) {
    public Includes {
        found = List.copyOf(found);
        absent = List.copyOf(absent);
    }
}
