package dev.jfortran.maven.sources;

import dev.jfortran.maven.files.Folders;
import java.nio.file.Path;
import java.util.List;

/**
 * A Fortran or C file to compile.
 *
 * @param name its path from the set's root, with forward slashes
 * @param sourceDirectory the source folder in which it was found
 * @param arguments its own defines and compiler arguments, one option to an element
 */
public record SourceFile(Path path, String name, Path sourceDirectory, List<String> arguments) {
    /** Where a file made from this one goes in {@code folder}. Paths are mirrored, so equal names cannot collide. */
    public Path mirroredIn(Path folder, String suffix) {
        Path result = folder;
        for (String part : (name + suffix).split("/", -1)) {
            result = result.resolve(part.equals("..") ? "_up_" : part);
        }
        return result;
    }

    /** The name of the executable, if this file holds a main program. */
    public String programName(String artifactId) {
        String fileName = path.getFileName().toString();
        String base = fileName.substring(0, fileName.lastIndexOf('.'));
        if (!base.equalsIgnoreCase("main")) {
            return base;
        }
        Path folder = Folders.parentOf(path);
        return folder.equals(sourceDirectory)
                ? artifactId
                : folder.getFileName().toString();
    }
}
