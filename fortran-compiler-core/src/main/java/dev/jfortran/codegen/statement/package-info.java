/** Lowers executable statements and constructs. */
@NullMarked
package dev.jfortran.codegen.statement;

import org.jspecify.annotations.NullMarked;
