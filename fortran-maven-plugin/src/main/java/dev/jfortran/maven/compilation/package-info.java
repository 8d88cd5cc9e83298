/** Compiles one source set incrementally: scan, module graph, schedule, and the removal of what is no longer wanted. */
@NullMarked
package dev.jfortran.maven.compilation;

import org.jspecify.annotations.NullMarked;
