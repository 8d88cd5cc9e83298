package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.semantics.numeric.Real;
import dev.jfortran.semantics.numeric.RealFunctions;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The functions that build or rearrange arrays. */
final class ArrayFolding {
    private ArrayFolding() {}

    static @Nullable Value fold(ConstantCall call) {
        return switch (call.name()) {
            case "cshift" -> shift(call, call.get(0), 2);
            case "eoshift" -> shift(call, call.get(0), 3);
            case "pack" -> pack(call, call.get(0), call.get(1));
            case "unpack" -> unpack(call, call.get(0), call.get(1), call.get(2));
            case "reshape" -> reshape(call, call.get(0), call.get(1).toLongs());
            case "spread" -> spread(call, call.get(0));
            case "transpose" -> transpose(call, call.get(0));
            case "bessel_jn", "bessel_yn" -> call.has(2) ? besselOrders(call) : null;
            default -> null;
        };
    }

    private static Value generate(ConstantCall call, DataType element, List<Long> extents, IntFunction<Constant> at) {
        return Elements.generate(element, extents, call.limits(), at);
    }

    private static void checkConforms(ConstantCall call, List<Long> extents, Value other) {
        if (Shapes.conform(extents, other.extents()) == null) {
            throw call.badArgument();
        }
    }

    private static Value shift(ConstantCall call, Value array, int dimPosition) {
        int size = call.limits().checkSize(array.size());
        Lines lines =
                Lines.along(array.extents(), call.has(dimPosition) ? call.within(dimPosition, 1, array.rank()) : 1);
        Value boundary = call.name().equals("cshift") ? null : boundary(call, array);
        checkConforms(call, lines.rest(), call.get(1));
        checkConforms(call, lines.rest(), boundary == null ? call.get(1) : boundary);
        Constant[] elements = new Constant[size];
        for (int line = 0; line * lines.length() < size; line++) {
            long shift = call.get(1).at(line).toLong();
            for (int position = 0; position < lines.length(); position++) {
                boolean outside = shift < -position || shift >= lines.length() - position;
                int source = (position + Math.floorMod(shift, lines.length())) % lines.length();
                elements[lines.index(line, position)] =
                        boundary != null && outside ? boundary.get(line) : array.get(lines.index(line, source));
            }
        }
        return Value.array(array.element(), array.extents(), List.of(elements));
    }

    private static Value boundary(ConstantCall call, Value array) {
        if (call.has(2)) {
            return call.get(2);
        }
        return array.category() == Category.CHARACTER
                ? Value.ofText(array.kind(), Operations.padded(new int[0], (int) Shapes.length(array.element())))
                : NumericFolding.zero(call.operations(), array.element());
    }

    private static Value pack(ConstantCall call, Value array, Value mask) {
        checkConforms(call, array.extents(), mask);
        List<Constant> elements = new ArrayList<>();
        for (int i = 0, size = call.limits().checkSize(array.size()); i < size; i++) {
            if (mask.at(i).isTrue()) {
                elements.add(array.get(i));
            }
        }
        if (!call.has(2)) {
            return Value.array(array.element(), List.of((long) elements.size()), elements);
        }
        Value vector = call.get(2);
        if (vector.size() < elements.size()) {
            throw call.badArgument();
        }
        return generate(
                call, array.element(), vector.extents(), i -> i < elements.size() ? elements.get(i) : vector.get(i));
    }

    private static Value unpack(ConstantCall call, Value vector, Value mask, Value field) {
        checkConforms(call, mask.extents(), field);
        List<Constant> elements = new ArrayList<>();
        int used = 0;
        for (int i = 0, size = call.limits().checkSize(mask.size()); i < size; i++) {
            boolean selected = mask.at(i).isTrue();
            if (selected && used == vector.size()) {
                throw call.badArgument();
            }
            elements.add(selected ? vector.get(used++) : field.get(i));
        }
        return Value.array(vector.element(), mask.extents(), elements);
    }

    private static Value reshape(ConstantCall call, Value source, List<Long> extents) {
        long available = source.size();
        long padding = call.has(2) ? call.get(2).size() : 0;
        List<Long> identity = new ArrayList<>();
        for (long dim = 1; dim <= extents.size(); dim++) {
            identity.add(dim);
        }
        List<Long> order = call.has(3) ? call.get(3).toLongs() : identity;
        if (Collections.min(extents) < 0
                || (padding == 0 && Value.sizeOf(extents) > available)
                || order.size() != identity.size()
                || !order.containsAll(identity)) {
            throw call.badArgument();
        }
        if (!call.has(3) && Value.sizeOf(extents) == available) {
            return new Value(Shapes.shaped(source.element(), extents), source.constant());
        }
        return generate(call, source.element(), extents, i -> {
            long position = 0;
            for (int k = order.size() - 1; k >= 0; k--) {
                int dimension = order.get(k).intValue() - 1;
                long extent = extents.get(dimension);
                position = position * extent + i / Value.sizeOf(extents.subList(0, dimension)) % extent;
            }
            return position < available ? source.get(position) : call.get(2).get((position - available) % padding);
        });
    }

    private static Value spread(ConstantCall call, Value source) {
        int dimension = call.within(1, 1, source.rank() + 1) - 1;
        long copies = Math.max(0, call.get(2).toLong());
        long stride = Value.sizeOf(source.extents().subList(0, dimension));
        List<Long> extents = new ArrayList<>(source.extents());
        extents.add(dimension, copies);
        return source.rank() == 0
                ? Value.repeated(source, extents)
                : generate(call, source.element(), extents, i -> source.get(i % stride + i / stride / copies * stride));
    }

    private static Value transpose(ConstantCall call, Value matrix) {
        long rows = matrix.extents().get(0);
        long columns = matrix.extents().get(1);
        return generate(
                call, matrix.element(), List.of(columns, rows), i -> matrix.get(i / columns + i % columns * rows));
    }

    private static Value besselOrders(ConstantCall call) {
        long first = call.get(0).toLong();
        boolean firstKind = call.name().equals("bessel_jn");
        return generate(
                call, call.type(), List.of(Shapes.tripCount(first, call.get(1).toLong(), 1)), i -> {
                    Real value = RealFunctions.bessel(
                            firstKind, first + i, call.get(2).real());
                    return Value.of(Operations.computed(call.name(), value)).constant();
                });
    }
}
