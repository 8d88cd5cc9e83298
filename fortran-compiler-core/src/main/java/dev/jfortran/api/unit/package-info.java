/** Cuts reached code into units that stay stable under edits, and compiles them by key. */
@NullMarked
package dev.jfortran.api.unit;

import org.jspecify.annotations.NullMarked;
