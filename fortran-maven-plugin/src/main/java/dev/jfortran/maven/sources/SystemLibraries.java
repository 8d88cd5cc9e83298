package dev.jfortran.maven.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

    /** The files, present or not, that a link in {@code root} may take from outside the system's own folders. */
    public List<Path> candidateFiles(Path root) {
        List<Path> searched = new ArrayList<>();
        List<String> wanted = new ArrayList<>();
        List<Path> files = new ArrayList<>();
        for (String word : linkerWords()) {
            if (word.startsWith("-L")) {
                searched.add(root.resolve(word.substring(2)));
            } else if (word.startsWith("-l:")) {
                wanted.add(word.substring(3));
            } else if (word.startsWith("-l")) {
                wanted.add(System.mapLibraryName(word.substring(2)));
                wanted.add("lib" + word.substring(2) + ".a");
            } else {
                // An archive, an object or a script. Any other word names a file that is absent, which does no harm.
                files.add(root.resolve(word.startsWith("-") ? word.substring(word.indexOf('=') + 1) : word));
            }
        }
        searched.forEach(directory -> wanted.forEach(name -> files.add(directory.resolve(name))));
        return files.stream().map(Path::normalize).toList();
    }

    /** The arguments as the linker gets them, with each {@code -L} and {@code -l} joined to its value. */
    private List<String> linkerWords() {
        List<String> words = new ArrayList<>();
        for (String argument : arguments()) {
            words.addAll(
                    argument.startsWith("-Wl,")
                            ? List.of(argument.substring("-Wl,".length()).split(",", -1))
                            : List.of(argument));
        }
        return OptionValues.joined(words, Set.of("-L", "-l"));
    }
}
