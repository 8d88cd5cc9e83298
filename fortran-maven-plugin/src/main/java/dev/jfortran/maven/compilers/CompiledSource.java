package dev.jfortran.maven.compilers;

import dev.jfortran.maven.graph.ScannedSource;
import java.nio.file.Path;
import java.util.List;

/**
 * A Fortran file that has been compiled.
 *
 * @param output what stands for it in a link
 * @param files all that compiling it wrote
 */
public record CompiledSource(ScannedSource source, Path output, List<Path> files) {}
