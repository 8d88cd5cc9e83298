/** The part of the upstream {@code llvm} dialect that the LLVM back end uses. */
@NullMarked
package dev.jfortran.mlir.dialect.llvm;

import org.jspecify.annotations.NullMarked;
