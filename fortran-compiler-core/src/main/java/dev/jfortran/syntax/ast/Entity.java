package dev.jfortran.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One declared name. At most one of {@code value}, {@code target} and {@code data} is given.
 *
 * @param length what follows {@code *}
 * @param value what follows {@code =}
 * @param target what follows {@code =>}
 * @param data the old-style initialization {@code /1, 2*0/}
 */
public record Entity(
        long range,
        Name name,
        @Nullable ArraySpec shape,
        @Nullable ArraySpec coshape,
        @Nullable Expression length,
        @Nullable Expression value,
        @Nullable Expression target,
        List<DataValue> data)
        implements Node {
    /** A name with at most a value. */
    public static Entity named(Name name, @Nullable Expression value) {
        return new Entity(name.range(), name, null, null, null, value, null, List.of());
    }
}
