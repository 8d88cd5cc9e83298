package dev.jfortran.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An array or coarray specification. Assumed rank, {@code (..)}, has no dimensions. */
public record ArraySpec(long range, List<Dimension> dimensions) implements Node {
    /**
     * One dimension. With neither {@code upper} nor {@code star} it is {@code :} or {@code lower:}.
     *
     * @param star whether the upper bound is {@code *}
     */
    public record Dimension(
            long range,
            @Nullable Expression lower,
            @Nullable Expression upper,
            boolean star) implements Node {}

    public boolean isAssumedRank() {
        return dimensions.isEmpty();
    }
}
