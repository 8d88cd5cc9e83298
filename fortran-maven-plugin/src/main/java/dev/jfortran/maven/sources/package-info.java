/** Finds a project's source files and gives each its compiler arguments, in gfortran's spelling. */
@NullMarked
package dev.jfortran.maven.sources;

import org.jspecify.annotations.NullMarked;
