/** Lowers the ASR dialect to high-level MLIR. This is the one place where Fortran's meaning becomes code. */
@NullMarked
package dev.jfortran.codegen;

import org.jspecify.annotations.NullMarked;
