/** Lowers input/output statements to calls of the runtime, whose protocol is in {@code entry/io.h}. */
@NullMarked
package dev.jfortran.codegen.io;

import org.jspecify.annotations.NullMarked;
