/** Executable statements and constructs, apart from procedure references and input/output. */
@NullMarked
package dev.jfortran.semantics.statement;

import org.jspecify.annotations.NullMarked;
