package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One subscript of a section, counted from 0: an index, or a range if it has an extent. */
public record Subscript(
        Value start, @Nullable Value step, @Nullable Value extent) {
    public static Subscript index(Value index) {
        return new Subscript(index, null, null);
    }

    public static Subscript range(Value start, Value step, Value extent) {
        return new Subscript(start, step, extent);
    }

    /** The subscripts of a {@code fortran.section}. */
    public static List<Subscript> of(Operation section) {
        int rank = ((ArrayType) section.operand(0).type()).rank();
        long ranges = section.integer(ArrayOp.RANGES);
        List<Subscript> subscripts = new ArrayList<>(rank);
        int next = 1;
        for (int i = 0; i < rank; i++) {
            boolean isRange = ((ranges >> i) & 1) != 0;
            Value start = section.operand(next);
            subscripts.add(isRange ? range(start, section.operand(next + 1), section.operand(next + 2)) : index(start));
            next += isRange ? 3 : 1;
        }
        return subscripts;
    }
}
