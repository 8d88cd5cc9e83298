package dev.jfortran.maven.incremental;

import dev.jfortran.api.model.Diagnostic;
import java.nio.file.Path;
import java.util.List;

/**
 * What running a {@link Step} gave.
 *
 * @param furtherInputs the files that it turned out to read
 */
public record Outcome(List<Diagnostic> diagnostics, List<Path> outputs, List<Path> furtherInputs) {
    public boolean succeeded() {
        return !Diagnostic.anyError(diagnostics);
    }
}
