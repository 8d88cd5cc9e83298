package dev.jfortran.syntax.ast;

import org.jspecify.annotations.Nullable;

/** An item of a parenthesized list: an argument, a subscript, a type parameter or a specifier. */
public record Argument(long range, @Nullable Name keyword, Expression value) implements Node {}
