/** Lowers FORALL: to plain loops where no iteration can see another's stores, and else by evaluating before storing. */
@NullMarked
package dev.jfortran.codegen.statement.forall;

import org.jspecify.annotations.NullMarked;
