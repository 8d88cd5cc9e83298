package dev.jfortran.source;

import org.jspecify.annotations.Nullable;

/**
 * One step on the way by which text reached the compiler.
 *
 * @param macro the macro whose definition is at {@code range}, or null if an include line is there
 */
public record Origin(long range, @Nullable String macro) {}
