/** The symbol table: which declaration a name or a label stands for, by local, use and host association. */
@NullMarked
package dev.jfortran.semantics.table;

import org.jspecify.annotations.NullMarked;
