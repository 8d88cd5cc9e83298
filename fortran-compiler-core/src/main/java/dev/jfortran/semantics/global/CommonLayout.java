package dev.jfortran.semantics.global;

import dev.jfortran.semantics.call.Mismatch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A common block as one scoping unit declares it (F2018 8.10.2.4). */
public record CommonLayout(String name, long range, long size, List<Field> fields) {
    /** Consecutive variables of one type. */
    public record Field(String type, long start, long end) {}

    /** How this layout differs from another of the same block; null if it does not. */
    public @Nullable Mismatch mismatch(CommonLayout other) {
        if (size != other.size && !name.isEmpty()) {
            return Mismatch.of(range, GlobalMessage.COMMON_SIZE, name, size, other.size);
        }
        for (Field mine : fields) {
            for (Field theirs : other.fields) {
                long start = Math.max(mine.start, theirs.start);
                if (start < Math.min(mine.end, theirs.end) && !mine.type.equals(theirs.type)) {
                    return Mismatch.of(range, GlobalMessage.COMMON_TYPE, mine.type, theirs.type, start, name);
                }
            }
        }
        return null;
    }
}
