/**
 * A small MLIR: operations, regions, SSA values, types and attributes, with a verifier and a
 * printer whose text upstream tools parse. The dialects are in sub-packages.
 */
@NullMarked
package dev.jfortran.mlir;

import org.jspecify.annotations.NullMarked;
