package dev.jfortran.maven.compilers;

import dev.jfortran.maven.graph.ScannedSource;
import dev.jfortran.maven.sources.SourceFile;
import dev.jfortran.maven.sources.SourceSet;
import java.nio.file.Path;
import java.util.List;

/**
 * A Fortran file to compile, and where its results go.
 *
 * @param modulePath the other folders of module files, innermost first
 */
public record CompileTask(
        SourceSet set, ScannedSource source, Path moduleDirectory, List<Path> modulePath, Path output) {
    public SourceFile file() {
        return source.file();
    }
}
