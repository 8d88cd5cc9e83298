/** Lowers the intrinsic procedures that take objects of any type: their bounds, status, storage and address. */
@NullMarked
package dev.jfortran.codegen.intrinsic.object;

import org.jspecify.annotations.NullMarked;
