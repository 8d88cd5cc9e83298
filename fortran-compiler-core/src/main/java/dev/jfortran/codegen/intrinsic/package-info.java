/** Lowers intrinsic procedures, a class for each family. */
@NullMarked
package dev.jfortran.codegen.intrinsic;

import org.jspecify.annotations.NullMarked;
