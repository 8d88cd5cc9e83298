/** What the build asks of a Fortran compiler, and the built-in compiler's answers. */
@NullMarked
package dev.jfortran.maven.compilers;

import org.jspecify.annotations.NullMarked;
