package dev.jfortran.codegen.entity;

import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import java.util.List;

/**
 * An array in memory. The last extent of an assumed-size array is -1.
 *
 * @param view a {@code !fortran.array}
 * @param contiguous whether it is known at compile time to be contiguous
 */
public record ArrayPlace(Element element, Value view, List<Value> lowerBounds, boolean contiguous) implements Entity {
    @Override
    public int rank() {
        return lowerBounds.size();
    }

    public List<Value> extents() {
        return Builder.extentsOf(view);
    }

    public ArrayPlace withLowerBounds(List<Value> bounds) {
        return new ArrayPlace(element, view, bounds, contiguous);
    }
}
