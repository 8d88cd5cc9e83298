package dev.jfortran.semantics.constant;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Symbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a variable that a designator with constant subscripts names.
 *
 * @param offset in bytes from the start of the variable; the axes count from it
 * @param inBounds whether every subscript and substring range lies within its bounds
 */
public record Region(Symbol.Variable variable, long offset, DataType element, List<Axis> axes, boolean inBounds) {

    /**
     * One dimension.
     *
     * @param stride in bytes
     * @param positions for a vector subscript, how many strides away each element is
     */
    public record Axis(long extent, long stride, @Nullable List<Long> positions) {
        long offsetOf(long index) {
            return stride * (positions == null ? index : positions.get((int) index));
        }
    }

    public long count() {
        long count = 1;
        for (Axis axis : axes) {
            count *= axis.extent();
        }
        return count;
    }

    /** The offset of an element, counted from 0 in array element order. */
    public long offsetOf(long index) {
        long position = offset;
        long rest = index;
        for (Axis axis : axes) {
            position += axis.offsetOf(rest % axis.extent());
            rest /= axis.extent();
        }
        return position;
    }

    public boolean isContiguous(long elementSize) {
        long expected = elementSize;
        for (Axis axis : axes) {
            if (axis.stride() != expected || axis.positions() != null) {
                return false;
            }
            expected *= axis.extent();
        }
        return true;
    }

    /** The same part of each element. */
    Region part(long partOffset, DataType partType, boolean partInBounds) {
        return new Region(variable, offset + partOffset, partType, axes, inBounds && partInBounds);
    }
}
