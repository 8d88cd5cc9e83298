/** Lowers the transformational array functions: to index maps and loops that read their arguments in place. */
@NullMarked
package dev.jfortran.codegen.intrinsic.array;

import org.jspecify.annotations.NullMarked;
