/** Compiles a project's Fortran libraries, in a cache that all projects share. */
@NullMarked
package dev.jfortran.maven.dependencies;

import org.jspecify.annotations.NullMarked;
