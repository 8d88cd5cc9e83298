/** Runs test programs, and reports on them as Surefire does. */
@NullMarked
package dev.jfortran.maven.testing;

import org.jspecify.annotations.NullMarked;
