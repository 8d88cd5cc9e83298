package dev.jfortran.semantics.constant;

import java.util.List;

/** How large a computed constant may be. */
record Limits(int elements, int characters) {
    /** Where an expression need not be constant, anything larger is left for run time. */
    static final Limits OPTIONAL = new Limits(1 << 10, 1 << 12);
    /** Where it must be constant, anything larger is an error. An array of one repeated value has no limit. */
    static final Limits REQUIRED = new Limits(1 << 21, 1 << 24);

    boolean isRequired() {
        return elements == REQUIRED.elements;
    }

    int checkSize(long size) {
        if (size > elements) {
            throw new FoldException(FoldMessage.TOO_MANY_ELEMENTS, elements);
        }
        return (int) size;
    }

    int checkSize(List<Long> extents) {
        return checkSize(Value.sizeOf(extents));
    }

    int checkLength(long length) {
        if (length > characters) {
            throw new FoldException(FoldMessage.TOO_LONG, characters);
        }
        return (int) length;
    }
}
