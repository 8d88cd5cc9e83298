package dev.jfortran.syntax.ast;

import org.jspecify.annotations.Nullable;

/** A value of a DATA statement, with its repeat count. */
public record DataValue(long range, @Nullable Expression repeat, Expression value) implements Node {}
