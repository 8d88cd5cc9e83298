/** The parts of the upstream dialects that the high level uses: func, arith, math, complex, scf and cf. */
@NullMarked
package dev.jfortran.mlir.dialect;

import org.jspecify.annotations.NullMarked;
