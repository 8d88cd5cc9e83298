/** Finds the lowering of an intrinsic procedure among the families in the packages below. */
@NullMarked
package dev.jfortran.codegen.intrinsic;

import org.jspecify.annotations.NullMarked;
