/** Drives gfortran, flang and LFortran as child processes, on the same module graph as the built-in compiler. */
@NullMarked
package dev.jfortran.maven.compilers.external;

import org.jspecify.annotations.NullMarked;
