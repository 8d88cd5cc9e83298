/**
 * The folding builder of high-level IR. Users hold one {@code Builder}; its superclasses each
 * cover one topic.
 */
@NullMarked
package dev.jfortran.mlir.builder;

import org.jspecify.annotations.NullMarked;
