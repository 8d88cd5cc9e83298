/** Questions about the types and designators of analysed expressions. */
@NullMarked
package dev.jfortran.semantics.query;

import org.jspecify.annotations.NullMarked;
