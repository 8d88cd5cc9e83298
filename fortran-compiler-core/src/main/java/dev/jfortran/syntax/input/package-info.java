/** Reads the lines of a source file and of the files it includes, through the C preprocessor if asked. */
@NullMarked
package dev.jfortran.syntax.input;

import org.jspecify.annotations.NullMarked;
