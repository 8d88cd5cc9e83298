package dev.jfortran.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parenthesized head of a FORALL or a DO CONCURRENT. */
public record ConcurrentHeader(
        long range,
        @Nullable TypeSpec type,
        List<LoopControl> controls,
        @Nullable Expression mask) implements Node {}
