/** Lowers the intrinsic procedures that concern the running program: its environment, clocks and images. */
@NullMarked
package dev.jfortran.codegen.intrinsic.system;

import org.jspecify.annotations.NullMarked;
