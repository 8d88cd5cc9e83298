/** Semantic analysis: checks the AST of a source file against the rules of the language, and turns it into ASR. */
@NullMarked
package dev.jfortran.semantics;

import org.jspecify.annotations.NullMarked;
