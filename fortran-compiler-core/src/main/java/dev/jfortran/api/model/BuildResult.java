package dev.jfortran.api.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * What the whole-program step did.
 *
 * @param cacheFiles the files in the object directories that this step used; others may be deleted
 * @param unitsCompiled how many units went through LLVM
 * @param unitsReused how many were found in an object directory
 */
public record BuildResult(List<Diagnostic> diagnostics, Set<Path> cacheFiles, int unitsCompiled, int unitsReused) {
    public boolean succeeded() {
        return !Diagnostic.anyError(diagnostics);
    }
}
