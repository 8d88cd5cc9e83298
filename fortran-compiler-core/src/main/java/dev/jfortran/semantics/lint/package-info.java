/** The warnings that are only looked for on request: {@code -Wall} and {@code -std=}. */
@NullMarked
package dev.jfortran.semantics.lint;

import org.jspecify.annotations.NullMarked;
