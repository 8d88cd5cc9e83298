/** Decides what kind each statement is, and then cuts it into tokens. */
@NullMarked
package dev.jfortran.syntax.lex;

import org.jspecify.annotations.NullMarked;
