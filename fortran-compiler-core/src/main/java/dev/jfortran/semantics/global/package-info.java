/** Compares what separate program units say about an external procedure or a common block. */
@NullMarked
package dev.jfortran.semantics.global;

import org.jspecify.annotations.NullMarked;
