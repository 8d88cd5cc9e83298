/** The abstract syntax tree: immutable records with lower-case names and nested constructs. */
@NullMarked
package dev.jfortran.syntax.ast;

import org.jspecify.annotations.NullMarked;
