/** Lowers designators, operators and constructors. */
@NullMarked
package dev.jfortran.codegen.expression;

import org.jspecify.annotations.NullMarked;
