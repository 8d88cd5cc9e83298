/** Writes a new project. */
@NullMarked
package dev.jfortran.maven.scaffold;

import org.jspecify.annotations.NullMarked;
