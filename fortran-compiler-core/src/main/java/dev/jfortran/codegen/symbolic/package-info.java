/** The link of the chain that lowers symbolic expressions to calls of SymEngine's C interface. */
@NullMarked
package dev.jfortran.codegen.symbolic;

import org.jspecify.annotations.NullMarked;
