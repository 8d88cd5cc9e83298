/** The published form of a Fortran library: a jar of sources with a manifest. */
@NullMarked
package dev.jfortran.maven.library;

import org.jspecify.annotations.NullMarked;
