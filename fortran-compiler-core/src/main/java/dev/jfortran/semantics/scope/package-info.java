/** What the analysers of expressions, declarations and statements see of each other. */
@NullMarked
package dev.jfortran.semantics.scope;

import org.jspecify.annotations.NullMarked;
