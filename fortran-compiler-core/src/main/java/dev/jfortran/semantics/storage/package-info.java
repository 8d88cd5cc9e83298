/** Storage association and static initialization: COMMON, EQUIVALENCE, DATA and binding labels. */
@NullMarked
package dev.jfortran.semantics.storage;

import org.jspecify.annotations.NullMarked;
