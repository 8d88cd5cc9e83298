package dev.jfortran.api.model;

import java.nio.file.Path;
import java.util.List;

/**
 * A file to analyse, and where its results go.
 *
 * @param moduleDirectory receives its module files, and is searched first; give a file with a main
 *     program a folder of its own
 * @param modulePath further folders of module files, innermost scope first
 * @param summary the file to write that stands for this source in a {@link Scope}; a companion is
 *     written beside it. It names other files by relative path, so the outputs can move together
 * @param intrinsic whether its modules are the compiler's own
 */
public record AnalysisRequest(
        Source source, Path moduleDirectory, List<Path> modulePath, Path summary, boolean intrinsic) {
    /** For a user's file. */
    public AnalysisRequest(Source source, Path moduleDirectory, List<Path> modulePath, Path summary) {
        this(source, moduleDirectory, modulePath, summary, false);
    }
}
