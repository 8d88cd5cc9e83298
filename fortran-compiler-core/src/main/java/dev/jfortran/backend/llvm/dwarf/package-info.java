/** Writes debug information as the metadata from which LLVM makes DWARF. */
@NullMarked
package dev.jfortran.backend.llvm.dwarf;

import org.jspecify.annotations.NullMarked;
