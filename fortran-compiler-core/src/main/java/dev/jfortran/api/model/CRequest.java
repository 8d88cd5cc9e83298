package dev.jfortran.api.model;

import dev.jfortran.api.options.CompileOptions;
import java.nio.file.Path;
import java.util.List;

/**
 * A C file to compile.
 *
 * @param root what file names in the object are relative to
 * @param options its defines, include folders, optimization level, debug information and CPU apply
 * @param arguments more arguments for clang
 */
public record CRequest(Path source, Path object, Path root, CompileOptions options, List<String> arguments) {}
