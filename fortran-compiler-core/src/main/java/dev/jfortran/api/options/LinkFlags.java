package dev.jfortran.api.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Reads gfortran-style link arguments, one at a time, into {@link LinkOptions}. */
public final class LinkFlags {
    private final Path directory;
    private final List<String> baseLibraries;
    private final List<String> libraries = new ArrayList<>();
    private final List<Path> directories;
    private final List<String> linkerArguments;

    /** Starts from {@code base}; relative paths will be taken from {@code directory}. */
    public LinkFlags(LinkOptions base, Path directory) {
        this.directory = directory;
        baseLibraries = base.libraries();
        directories = new ArrayList<>(base.directories());
        linkerArguments = new ArrayList<>(base.linkerArguments());
    }

    /** Applies {@code argument} if it is a link option, taking a separate value from {@code rest}. */
    public boolean accept(String argument, ArgumentCursor rest) {
        if (argument.startsWith("-l")) {
            libraries.add(rest.valueOf(argument));
        } else if (argument.startsWith("-L")) {
            directories.add(directory.resolve(rest.valueOf(argument)));
        } else if (argument.startsWith("-Wl,")) {
            // Options such as -Bstatic and --whole-archive apply to the libraries between them.
            libraries.forEach(name -> linkerArguments.add("-l" + name));
            libraries.clear();
            Collections.addAll(
                    linkerArguments, argument.substring("-Wl,".length()).split(",", -1));
        } else if (argument.equals("-rdynamic")) {
            linkerArguments.add("--export-dynamic");
        } else {
            // Threads have been part of libc since glibc 2.34.
            return argument.equals("-pthread");
        }
        return true;
    }

    /** Adds an argument for the linker itself, such as a file. */
    public void addLinkerArgument(String argument) {
        linkerArguments.add(argument);
    }

    /** The options after all arguments so far. */
    public LinkOptions options() {
        List<String> all = new ArrayList<>(baseLibraries);
        all.addAll(libraries);
        return new LinkOptions(List.copyOf(all), List.copyOf(directories), List.copyOf(linkerArguments), directory);
    }
}
