package dev.jfortran.api.model;

import java.nio.file.Path;
import java.util.List;

/**
 * What compiling a C file gave.
 *
 * @param headers the headers it read, the system's apart
 */
public record CResult(List<Diagnostic> diagnostics, List<Path> headers) {}
