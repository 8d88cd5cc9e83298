package dev.jfortran.api.model;

import dev.jfortran.api.options.LinkOptions;
import java.nio.file.Path;
import java.util.List;

/**
 * A link as the command line asks for it: what is still undefined after all objects and libraries
 * is generated from module files.
 *
 * @param summaries those of the sources that are named
 * @param link its linker arguments also hold the objects and libraries that are named, in order
 * @param modulePath the folders of module files
 * @param objectDirectory where units are compiled to
 */
public record LinkRequest(
        List<Path> summaries,
        LinkOptions link,
        List<Path> modulePath,
        Path objectDirectory,
        boolean shared,
        Path output) {}
