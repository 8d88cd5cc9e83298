/** Turns the expressions of the syntax tree into checked, typed and folded ASR. {@code ExpressionAnalyzer} is the way in. */
@NullMarked
package dev.jfortran.semantics.expression;

import org.jspecify.annotations.NullMarked;
