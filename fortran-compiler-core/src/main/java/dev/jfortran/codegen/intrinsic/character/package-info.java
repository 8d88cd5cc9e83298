/** Lowers the intrinsic procedures of character strings. */
@NullMarked
package dev.jfortran.codegen.intrinsic.character;

import org.jspecify.annotations.NullMarked;
