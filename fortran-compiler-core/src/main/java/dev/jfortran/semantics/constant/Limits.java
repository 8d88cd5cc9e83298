package dev.jfortran.semantics.constant;

import java.util.List;

/**
 * How large a computed constant may be.
 *
 * @param packedElements the higher limit for arrays that {@link Elements} packs
 */
record Limits(int elements, int packedElements, int characters) {
    /** Where an expression need not be constant, anything larger is left for run time. */
    static final Limits OPTIONAL = new Limits(1 << 10, 1 << 10, 1 << 12);
    /** Where it must be constant, anything larger is an error. An array of one repeated value has no limit. */
    static final Limits REQUIRED = new Limits(1 << 21, 1 << 23, 1 << 24);

    boolean isRequired() {
        return elements == REQUIRED.elements;
    }

    int checkSize(long size) {
        return check(size, elements, FoldMessage.TOO_MANY_ELEMENTS);
    }

    int checkPackedSize(long size) {
        return check(size, packedElements, FoldMessage.TOO_MANY_ELEMENTS);
    }

    int checkSize(List<Long> extents) {
        return checkSize(Value.sizeOf(extents));
    }

    int checkLength(long length) {
        return check(length, characters, FoldMessage.TOO_LONG);
    }

    private static int check(long amount, int limit, FoldMessage problem) {
        if (amount > limit) {
            throw new FoldException(problem, limit);
        }
        return (int) amount;
    }
}
