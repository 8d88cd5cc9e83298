package dev.jfortran.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A locality specification of DO CONCURRENT.
 *
 * @param operation for REDUCE: {@code +}, {@code *}, {@code .and.}, {@code max} and so on
 */
public record Locality(long range, Kind kind, @Nullable Name operation, List<Name> variables) implements Node {
    /** The keyword. */
    public enum Kind {
        LOCAL,
        LOCAL_INIT,
        SHARED,
        REDUCE,
        DEFAULT_NONE
    }
}
