/**
 * The intrinsic procedures: one table of signatures, in the text files of this package's resources, and one matcher
 * for all of them.
 */
@NullMarked
package dev.jfortran.semantics.intrinsic;

import org.jspecify.annotations.NullMarked;
