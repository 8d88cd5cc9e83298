package dev.jfortran.api.model;

import java.nio.file.Path;
import java.util.List;

/**
 * What analysing a file gave.
 *
 * @param outputs every file written, or left untouched because it would not have changed
 * @param includes every file read through INCLUDE or {@code #include}
 * @param moduleFilesRead every {@code .mod} and {@code .smod} of other sources that the result
 *     depends on; the file needs no new analysis while their content stays the same
 */
public record AnalysisResult(
        List<Diagnostic> diagnostics, List<Path> outputs, List<Path> includes, List<Path> moduleFilesRead) {
    public boolean succeeded() {
        return !Diagnostic.anyError(diagnostics);
    }
}
