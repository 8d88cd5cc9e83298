package dev.jfortran.maven.incremental;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A piece of work that is skipped while nothing it depends on changes.
 *
 * @param name identifies it from build to build, and reads well in a log: "compile src/a.f90"
 * @param settings all that it depends on apart from files
 * @param inputs the files that it is known to read, or whose absence it relies on
 */
public record Step(String name, List<String> settings, List<Path> inputs, Action action) {
    /** The work itself. */
    public interface Action {
        Outcome run() throws IOException;
    }
}
