package dev.jfortran.maven.graph;

import java.nio.file.Path;

/**
 * The file that defines a module or submodule.
 *
 * @param set the name of its source set
 * @param moduleDirectory where its module files go
 */
public record Provider(ScannedSource source, String set, Path moduleDirectory) {
    @Override
    public String toString() {
        return source.name() + " of " + set;
    }
}
