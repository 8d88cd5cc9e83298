/** Compile and link options, and the one parser of gfortran-style arguments. */
@NullMarked
package dev.jfortran.api.options;

import org.jspecify.annotations.NullMarked;
