/** Lowers the intrinsic procedures of numbers: conversions, mathematics, the real model and bits. */
@NullMarked
package dev.jfortran.codegen.intrinsic.numeric;

import org.jspecify.annotations.NullMarked;
