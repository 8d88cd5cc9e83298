package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.asr.layout.ImageBuilder;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** Collects the elements of an array. Many numbers or logicals are packed, which takes a tenth of the memory. */
final class Elements {
    private static final int CHUNK = 1 << 12;

    private final DataType element;
    private final Limits limits;
    private final boolean packable;
    private final List<Constant> pending = new ArrayList<>();
    private final ByteArrayOutputStream packed = new ByteArrayOutputStream();
    private long size;

    Elements(DataType element, Limits limits) {
        this.element = element;
        this.limits = limits;
        this.packable = Category.of(element).isNumeric() || Category.of(element) == Category.LOGICAL;
    }

    /** An array whose elements are given by their positions in array element order. */
    static Value generate(DataType element, List<Long> extents, Limits limits, IntFunction<Constant> at) {
        Elements elements = new Elements(element, limits);
        for (int i = 0, size = elements.checkSize(Value.sizeOf(extents)); i < size; i++) {
            elements.add(at.apply(i));
        }
        return elements.toValue(element, extents);
    }

    /** Refuses a number of elements that is past the limit for this type. */
    int checkSize(long count) {
        return packable ? limits.checkPackedSize(count) : limits.checkSize(count);
    }

    long size() {
        return size;
    }

    void add(Constant value) {
        if (packable && pending.size() == CHUNK) {
            pack();
        }
        pending.add(value);
        size++;
    }

    private void pack() {
        DataLayout intrinsicTypes = new DataLayout(ref -> null);
        DataType type = Shapes.vector(element, pending.size());
        ImageBuilder image = new ImageBuilder(intrinsicTypes);
        image.write(0, type, new Constant.ArrayValue(pending));
        packed.writeBytes(Objects.requireNonNull(image.toBytes((int) intrinsicTypes.size(type)))
                .toArray());
        pending.clear();
    }

    /** @param complete the type of the elements, now with its length */
    Value toValue(DataType complete, List<Long> extents) {
        if (packed.size() == 0) {
            return Value.array(complete, extents, pending);
        }
        pack();
        return new Value(Shapes.shaped(complete, extents), new Constant.PackedValue(Bytes.of(packed.toByteArray())));
    }
}
