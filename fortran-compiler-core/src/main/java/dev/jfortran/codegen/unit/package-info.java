/** Emits definitions: programs, procedures, saved variables, storage blocks and type records. */
@NullMarked
package dev.jfortran.codegen.unit;

import org.jspecify.annotations.NullMarked;
