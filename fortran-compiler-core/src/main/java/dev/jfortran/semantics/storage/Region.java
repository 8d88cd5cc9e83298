package dev.jfortran.semantics.storage;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Symbol;
import java.util.List;

/**
 * The part of a variable that a designator with constant subscripts names.
 *
 * @param offset from the start of the variable to the first element, in bytes
 * @param strides in bytes
 * @param inBounds whether every subscript and substring range lies within its bounds
 */
record Region(
        Symbol.Variable variable,
        long offset,
        DataType element,
        List<Long> extents,
        List<Long> strides,
        boolean inBounds) {

    long count() {
        long count = 1;
        for (long extent : extents) {
            count *= extent;
        }
        return count;
    }

    /** The offset of an element, counted from 0 in array element order. */
    long offsetOf(long index) {
        long position = offset;
        long rest = index;
        for (int i = 0; i < extents.size(); i++) {
            position += rest % extents.get(i) * strides.get(i);
            rest /= extents.get(i);
        }
        return position;
    }

    boolean isContiguous(long elementSize) {
        long expected = elementSize;
        for (int i = 0; i < extents.size(); i++) {
            if (strides.get(i) != expected) {
                return false;
            }
            expected *= extents.get(i);
        }
        return true;
    }

    /** The same part of each element. */
    Region part(long partOffset, DataType partType, boolean partInBounds) {
        return new Region(variable, offset + partOffset, partType, extents, strides, inBounds && partInBounds);
    }
}
