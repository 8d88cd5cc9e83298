/** Parses one statement at a time, and assembles the statements into the syntax tree. */
@NullMarked
package dev.jfortran.syntax.build;

import org.jspecify.annotations.NullMarked;
