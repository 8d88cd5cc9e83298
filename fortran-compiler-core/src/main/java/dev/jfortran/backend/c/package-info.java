/**
 * The C back end: translates each module of expanded high-level IR to a fragment of C11, and joins fragments into
 * translation units.
 */
@NullMarked
package dev.jfortran.backend.c;

import org.jspecify.annotations.NullMarked;
