/**
 * The {@code fortran} dialect: memory, descriptors, array variables and array expression values.
 * Layouts are in bytes, and volatility is part of the types.
 */
@NullMarked
package dev.jfortran.mlir.dialect.fortran;

import org.jspecify.annotations.NullMarked;
