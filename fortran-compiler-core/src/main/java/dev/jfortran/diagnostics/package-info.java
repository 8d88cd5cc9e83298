/** Collects errors and warnings, and renders them with the source line and a caret. */
@NullMarked
package dev.jfortran.diagnostics;

import org.jspecify.annotations.NullMarked;
