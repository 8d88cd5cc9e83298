package dev.jfortran.syntax.ast;

import org.jspecify.annotations.Nullable;

/** The variable and bounds of a DO loop, an implied DO, a FORALL or a DO CONCURRENT. */
public record LoopControl(
        long range,
        Name variable,
        Expression start,
        Expression end,
        @Nullable Expression step) implements Node {}
