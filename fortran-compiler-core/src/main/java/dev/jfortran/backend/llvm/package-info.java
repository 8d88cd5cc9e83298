/**
 * The LLVM back end: lowers expanded high-level IR to the LLVM dialect, translates each module to a
 * fragment of LLVM IR, and joins fragments into the units that LLVM compiles.
 */
@NullMarked
package dev.jfortran.backend.llvm;

import org.jspecify.annotations.NullMarked;
