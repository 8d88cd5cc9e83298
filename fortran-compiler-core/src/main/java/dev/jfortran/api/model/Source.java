package dev.jfortran.api.model;

import dev.jfortran.api.options.CompileOptions;
import java.nio.file.Path;

/**
 * A Fortran file and how to compile it.
 *
 * @param root what file names in outputs are relative to, so that outputs do not depend on where a
 *     project lies
 */
public record Source(Path file, Path root, CompileOptions options) {}
