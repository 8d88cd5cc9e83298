/** What a debugger is told. All of it is attributes, which a pass or a back end is free to ignore. */
@NullMarked
package dev.jfortran.mlir.dialect.debug;

import org.jspecify.annotations.NullMarked;
