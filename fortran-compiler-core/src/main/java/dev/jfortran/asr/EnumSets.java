package dev.jfortran.asr;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** The immutable sets that nodes hold. */
final class EnumSets {
    private EnumSets() {}

    /** A copy that iterates in declaration order, unlike {@link Set#copyOf}, so that output is reproducible. */
    static <E extends Enum<E>> Set<E> copyOf(Set<E> items) {
        return items.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(items));
    }
}
