package dev.jfortran.semantics.constant;

import dev.jfortran.semantics.query.Shapes;
import java.util.List;

/**
 * An array seen as rank-one sections along a dimension, numbered in the element order of the other dimensions.
 *
 * @param rest the extents of the other dimensions
 */
record Lines(int length, int stride, List<Long> rest) {
    /** The lines along a dimension, counted from 1. */
    static Lines along(List<Long> extents, int dim) {
        int stride = (int) Value.sizeOf(extents.subList(0, dim - 1));
        return new Lines(extents.get(dim - 1).intValue(), stride, Shapes.without(extents, dim - 1));
    }

    /** The whole array as one line. */
    static Lines whole(List<Long> extents) {
        return new Lines((int) Value.sizeOf(extents), 1, List.of());
    }

    /** Where, in array element order, an element of a line is. */
    int index(int line, int position) {
        return line % stride + (line / stride * length + position) * stride;
    }
}
