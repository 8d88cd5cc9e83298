package dev.jfortran.maven.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What code needs from the machine that it is linked on.
 *
 * @param names as after {@code -l}, in link order
 * @param linkerArguments further arguments for the link
 */
public record SystemLibraries(List<String> names, List<Path> directories, List<String> linkerArguments) {
    public static final SystemLibraries NONE = new SystemLibraries(List.of(), List.of(), List.of());

    /** These followed by {@code later}. A library named by both comes last, where it serves both. */
    public SystemLibraries followedBy(SystemLibraries later) {
        List<String> allNames = new ArrayList<>(names);
        allNames.removeAll(later.names);
        allNames.addAll(later.names);
        return new SystemLibraries(
                allNames,
                Stream.concat(directories.stream(), later.directories.stream())
                        .distinct()
                        .toList(),
                Stream.concat(linkerArguments.stream(), later.linkerArguments.stream())
                        .toList());
    }

    /** All of it as arguments of a link. */
    public List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        directories.forEach(directory -> arguments.add("-L" + directory));
        names.forEach(name -> arguments.add("-l" + name));
        arguments.addAll(linkerArguments);
        return arguments;
    }

    /** The files in {@link #directories} that a link may take, present or not. */
    public List<Path> candidateFiles() {
        List<Path> files = new ArrayList<>();
        for (Path directory : directories) {
            for (String name : names) {
                files.add(directory.resolve(System.mapLibraryName(name)));
                files.add(directory.resolve("lib" + name + ".a"));
            }
        }
        return files;
    }
}
