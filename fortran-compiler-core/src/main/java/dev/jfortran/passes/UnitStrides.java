package dev.jfortran.passes;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.ArrayOp;
import dev.jfortran.mlir.dialect.fortran.ArrayType;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import dev.jfortran.mlir.dialect.fortran.BoxOp;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import dev.jfortran.mlir.dialect.fortran.Storage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Builds a second version of a small loop for the usual case that the first stride of its arrays,
 * known only at run time, is the size of an element. LLVM can vectorize that one.
 */
final class UnitStrides {
    private final Set<Operation> loop;
    private final Map<Value, Long> strides = new LinkedHashMap<>();

    /** Finds the run-time strides that the operations of an {@link InnerLoop} use. */
    UnitStrides(Set<Operation> loop) {
        this.loop = loop;
        for (Operation op : loop) {
            for (int i = 0; i < op.operandCount(); i++) {
                Value operand = op.operand(i);
                if (operand.type() instanceof ArrayType) {
                    addArray(operand);
                } else if (op.kind() == ArithOp.MULI) {
                    addDescriptorStride(operand);
                }
            }
        }
    }

    /** Runs the code that builds the loop, once or twice, and gives its results. */
    List<Value> version(Builder builder, Copies copies, Supplier<List<Value>> code) {
        if (strides.isEmpty()) {
            return code.get();
        }
        List<Value> originals = List.copyOf(strides.keySet());
        List<Value> actual = copies.get(originals);
        Value allUnit = builder.bool(true);
        for (Map.Entry<Value, Long> stride : strides.entrySet()) {
            allUnit = builder.and(
                    allUnit, builder.compare(Comparison.EQ, copies.get(stride.getKey()), stride.getValue()));
            copies.set(stride.getKey(), builder.i64(stride.getValue()));
        }
        List<Value> results = builder.ifValues(allUnit, code, () -> {
            copies.set(originals, actual);
            return code.get();
        });
        copies.set(originals, actual);
        return results;
    }

    private void addArray(Value array) {
        Operation op = requireNonNull(array.definer());
        ArrayType type = (ArrayType) array.type();
        if (op.kind() == ArrayOp.VIEW && type.rank() > 0) {
            add(op.operand(1 + type.rank()), type.element());
        } else if (op.kind() == ArrayOp.SECTION && (op.integer(ArrayOp.RANGES) & 1) != 0) {
            addArray(op.operand(0));
        }
    }

    private void addDescriptorStride(Value value) {
        Operation get = value.definer(BoxOp.BOX_GET);
        if (get != null
                && get.attribute(BoxOp.FIELD, BoxField.class) == BoxField.STRIDE
                && Builder.isConstant(get.operand(1), 0)) {
            add(value, ((BoxType) get.operand(0).type()).element());
        }
    }

    private void add(Value stride, Type element) {
        // Bytes usually stand for characters or polymorphic data, whose size is another.
        if (element != IntegerType.I8
                && Builder.constantValue(stride).isEmpty()
                && !loop.contains(stride.block().region().parentOp())) {
            strides.putIfAbsent(stride, Storage.size(element));
        }
    }
}
