package dev.jfortran.passes;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.FunctionAttribute;
import dev.jfortran.mlir.dialect.ScfOp;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.ArrayOp;
import dev.jfortran.mlir.dialect.fortran.ArrayType;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import dev.jfortran.mlir.dialect.fortran.BoxOp;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import dev.jfortran.mlir.dialect.fortran.FortranOp;
import dev.jfortran.mlir.dialect.fortran.Storage;
import java.util.HashSet;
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
    /** The most operations that are worth duplicating. */
    private static final int SIZE_LIMIT = 600;

    private final Builder builder;
    private final Copies copies;
    private boolean enabled;

    UnitStrides(Builder builder, Copies copies, boolean enabled) {
        this.builder = builder;
        this.copies = copies;
        this.enabled = enabled;
    }

    /** Runs the code that builds a loop or an assignment, once or twice, and gives its results. */
    List<Value> version(Operation loop, Supplier<List<Value>> code) {
        Map<Value, Long> strides = enabled ? new Scan(loop).strides() : Map.of();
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
        enabled = false;
        List<Value> results = builder.ifValues(allUnit, code, () -> {
            copies.set(originals, actual);
            return code.get();
        });
        copies.set(originals, actual);
        enabled = true;
        return results;
    }

    /** Finds the run-time strides that a loop uses, looking into the expressions that it inlines. */
    private static final class Scan {
        private final Operation loop;
        private final Map<Value, Long> strides = new LinkedHashMap<>();
        private final Set<Operation> inside = new HashSet<>();

        Scan(Operation loop) {
            this.loop = loop;
        }

        Map<Value, Long> strides() {
            if (loop.anyMatch(this::rulesOut)) {
                return Map.of();
            }
            strides.keySet()
                    .removeIf(stride -> inside.contains(stride.definer())
                            || inside.contains(stride.block().region().parentOp()));
            return strides;
        }

        private boolean rulesOut(Operation op) {
            inside.add(op);
            boolean isLoop = op.kind() == ScfOp.FOR || op.kind() == ScfOp.WHILE || op.kind() == ArrayOp.ASSIGN;
            if (inside.size() > SIZE_LIMIT || (isLoop && op != loop)) {
                return true;
            }
            if (FortranOp.isCall(op)) {
                return op.effects().includes(Effects.WRITE) && !Signature.of(op).has(FunctionAttribute.NORETURN);
            }
            for (int i = 0; i < op.operandCount(); i++) {
                Value operand = op.operand(i);
                Operation producer = operand.definer(ArrayOp.ELEMENTAL);
                if (producer != null && !inside.contains(producer) && producer.anyMatch(this::rulesOut)) {
                    return true;
                } else if (operand.type() instanceof ArrayType) {
                    addArray(operand);
                } else if (op.kind() == ArithOp.MULI) {
                    addDescriptorStride(operand);
                }
            }
            return false;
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
            if (element != IntegerType.I8 && Builder.constantValue(stride).isEmpty()) {
                strides.putIfAbsent(stride, Storage.size(element));
            }
        }
    }
}
