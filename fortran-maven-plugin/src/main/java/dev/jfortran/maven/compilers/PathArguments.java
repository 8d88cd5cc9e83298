package dev.jfortran.maven.compilers;

import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.sources.SourceFile;
import dev.jfortran.maven.sources.SourceSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Writes paths into the commands of tools that run in a set's root. */
public final class PathArguments {
    private PathArguments() {}

    /** Relative where possible, so that outputs do not depend on where a project lies. */
    public static String of(Path root, Path path) {
        return path.startsWith(root) ? asOperand(Folders.relativeName(root, path)) : path.toString();
    }

    /** A relative name that no tool can take for an option or a response file. */
    public static String asOperand(String name) {
        return name.isEmpty() || name.startsWith("-") || name.startsWith("@") ? "./" + name : name;
    }

    /** One {@code -I} argument for each folder. */
    public static List<String> includes(Path root, List<Path> directories) {
        List<String> arguments = new ArrayList<>();
        for (Path directory : directories) {
            arguments.add("-I" + of(root, directory));
        }
        return arguments;
    }

    /** A file's own arguments, followed by its set's include folders. */
    public static List<String> forFile(SourceSet set, SourceFile file) {
        List<String> arguments = new ArrayList<>(file.arguments());
        arguments.addAll(includes(set.root(), set.includeDirectories()));
        return arguments;
    }
}
