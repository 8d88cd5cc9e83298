package dev.jfortran.backend.llvm;

import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Value;
import java.util.ArrayList;
import java.util.List;

/** What each high-level value has become: two reals for a complex number, and otherwise one value. */
final class LoweredValues {
    private final Value[] first;
    private final Value[] second;

    LoweredValues(IrModule source) {
        first = new Value[source.valueCount()];
        second = new Value[source.valueCount()];
    }

    Value get(Value value) {
        return first[value.number()];
    }

    Value imaginary(Value complex) {
        return second[complex.number()];
    }

    List<Value> parts(Value value) {
        return value.type() instanceof ComplexType ? List.of(get(value), imaginary(value)) : List.of(get(value));
    }

    List<Value> parts(List<Value> values) {
        List<Value> parts = new ArrayList<>(values.size());
        for (Value value : values) {
            parts.addAll(parts(value));
        }
        return parts;
    }

    void set(Value value, Value lowered) {
        first[value.number()] = lowered;
    }

    void set(Value complex, Value re, Value im) {
        first[complex.number()] = re;
        second[complex.number()] = im;
    }

    /** Gives each value its share of the parts. */
    void set(List<Value> values, List<Value> parts) {
        int next = 0;
        for (Value value : values) {
            first[value.number()] = parts.get(next++);
            if (value.type() instanceof ComplexType) {
                second[value.number()] = parts.get(next++);
            }
        }
    }

    /** A new block, not placed yet, whose arguments these values become. */
    Block blockFor(List<Value> values) {
        Block block = new Block();
        for (Value value : values) {
            if (value.type() instanceof ComplexType complex) {
                set(value, block.addArgument(complex.part()), block.addArgument(complex.part()));
            } else {
                set(value, block.addArgument(Instructions.lower(value.type())));
            }
        }
        return block;
    }
}
