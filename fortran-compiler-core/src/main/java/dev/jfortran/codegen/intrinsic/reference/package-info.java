/** A reference to an intrinsic procedure, as every family of lowerings reads it. */
@NullMarked
package dev.jfortran.codegen.intrinsic.reference;

import org.jspecify.annotations.NullMarked;
