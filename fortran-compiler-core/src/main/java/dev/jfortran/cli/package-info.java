/** The {@code jfortran} command, and the steps of the compiler's own build that run it. */
@NullMarked
package dev.jfortran.cli;

import org.jspecify.annotations.NullMarked;
