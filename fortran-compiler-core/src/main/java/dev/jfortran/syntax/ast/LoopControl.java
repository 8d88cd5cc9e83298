package dev.jfortran.syntax.ast;

import org.jspecify.annotations.Nullable;

/** The variable and bounds of a DO loop, an implied DO, a FORALL or a DO CONCURRENT. */
public record LoopControl(long range, Name variable, Expr start, Expr end, @Nullable Expr step) implements Node {}
