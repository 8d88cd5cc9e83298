/** Checks input/output statements and formats (F2018 clauses 12 and 13). */
@NullMarked
package dev.jfortran.semantics.io;

import org.jspecify.annotations.NullMarked;
