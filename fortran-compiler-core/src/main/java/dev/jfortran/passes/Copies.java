package dev.jfortran.passes;

import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import java.util.ArrayList;
import java.util.List;

/** What each value of a frozen module currently stands for in the module being built from it. */
final class Copies {
    private final Value[] values;

    Copies(IrModule source) {
        values = new Value[source.valueCount()];
    }

    Value get(Value value) {
        return values[value.number()];
    }

    List<Value> get(List<Value> originals) {
        List<Value> copies = new ArrayList<>(originals.size());
        for (int i = 0; i < originals.size(); i++) {
            copies.add(get(originals.get(i)));
        }
        return copies;
    }

    Value[] operands(Operation op) {
        Value[] copies = new Value[op.operandCount()];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = get(op.operand(i));
        }
        return copies;
    }

    void set(Value value, Value copy) {
        values[value.number()] = copy;
    }

    void set(List<Value> originals, List<Value> copies) {
        for (int i = 0; i < originals.size(); i++) {
            set(originals.get(i), copies.get(i));
        }
    }
}
