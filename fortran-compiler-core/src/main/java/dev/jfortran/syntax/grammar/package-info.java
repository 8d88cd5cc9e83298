/** The parser that ANTLR generates for one classified statement. */
@NullMarked
package dev.jfortran.syntax.grammar;

import org.jspecify.annotations.NullMarked;
