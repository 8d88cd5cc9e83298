/** The constraints on declarations that can be checked only once their symbols are complete, by topic. */
@NullMarked
package dev.jfortran.semantics.check;

import org.jspecify.annotations.NullMarked;
