package dev.jfortran.maven.project;

import dev.jfortran.api.model.Target;
import dev.jfortran.maven.report.BuildFailure;
import java.nio.file.Path;

/** The forms in which a project's library code can be written to {@code target/lib}. */
public enum LibraryType {
    STATIC,
    SHARED;

    public static LibraryType named(String name) {
        return switch (name) {
            case "static" -> STATIC;
            case "shared" -> SHARED;
            default -> throw new BuildFailure("A library type must be static or shared, not '" + name + "'.");
        };
    }

    Target target(Path folder, String artifactId) {
        return this == STATIC
                ? new Target.StaticLibrary(folder.resolve("lib" + artifactId + ".a"))
                : new Target.SharedLibrary(folder.resolve(System.mapLibraryName(artifactId)));
    }
}
