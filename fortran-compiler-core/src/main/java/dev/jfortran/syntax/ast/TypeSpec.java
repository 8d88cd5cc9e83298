package dev.jfortran.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type as written. A type parameter value {@code *} is an {@link Expression.Star}, and {@code :} is an
 * {@link Expression.Triplet} with no parts.
 */
public sealed interface TypeSpec extends Node {
    /** The keyword of an intrinsic type. */
    enum Keyword {
        INTEGER,
        REAL,
        DOUBLE_PRECISION,
        COMPLEX,
        DOUBLE_COMPLEX,
        LOGICAL,
        CHARACTER,
        BYTE
    }

    /**
     * An intrinsic type, also when written {@code type(real)}.
     *
     * @param length for CHARACTER, in any of its spellings
     * @param bytes the 8 of {@code real*8}, or 0; never set for CHARACTER
     */
    record Intrinsic(
            long range,
            Keyword keyword,
            @Nullable Expression kind,
            @Nullable Expression length,
            int bytes) implements TypeSpec {}

    /** {@code type(name)} or {@code class(name)}; a bare name in ALLOCATE, a guard or a constructor. */
    record Derived(long range, boolean polymorphic, Name name, List<Argument> parameters) implements TypeSpec {}

    /** {@code class(*)} if polymorphic, otherwise {@code type(*)}. */
    record Unlimited(long range, boolean polymorphic) implements TypeSpec {}

    /** {@code classof(object)} if polymorphic, otherwise {@code typeof(object)}. */
    record TypeOf(long range, boolean polymorphic, Expression.Reference object) implements TypeSpec {}
}
