/** Floating-point arithmetic of every real kind, correctly rounded and independent of the host. */
@NullMarked
package dev.jfortran.semantics.numeric;

import org.jspecify.annotations.NullMarked;
