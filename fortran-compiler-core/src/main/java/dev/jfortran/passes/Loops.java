package dev.jfortran.passes;

import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.ScfOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Builds loops, in faster forms where the build is optimized. */
final class Loops {
    private final Builder builder;
    private final Copies copies;
    private final RangeSplitting splitting;
    private final boolean optimize;

    Loops(Builder builder, Copies copies, RangeSplitting splitting, boolean optimize) {
        this.builder = builder;
        this.copies = copies;
        this.splitting = splitting;
        this.optimize = optimize;
    }

    /** Builds the copy of an {@code scf.for}, and gives its results. */
    List<Value> counted(Operation loop, BiFunction<Value, List<Value>, List<Value>> body) {
        Set<Operation> inner = optimize ? InnerLoop.operations(loop) : Set.of();
        boolean split = Builder.isConstant(loop.operand(2), 1) && RangeSplitting.suits(inner);
        List<Value> operands = copies.get(loop.operands());
        List<Value> initial = operands.subList(ScfOp.FIRST_CARRIED, operands.size());
        return new UnitStrides(inner)
                .version(
                        builder,
                        copies,
                        () -> split
                                ? splitting.loop(operands.get(0), operands.get(1), initial, body)
                                : builder.forLoop(operands.get(0), operands.get(1), operands.get(2), initial, body));
    }

    /** Builds a nest of loops over the elements of an assignment. */
    void elements(Operation assign, List<Value> extents, Consumer<List<Value>> body) {
        Set<Operation> inner = optimize ? InnerLoop.operations(assign) : Set.of();
        new UnitStrides(inner).version(builder, copies, () -> {
            if (RangeSplitting.suits(inner) && !extents.isEmpty()) {
                builder.forEachIndex(
                        extents.subList(1, extents.size()), outer -> splitFirst(extents.get(0), outer, body));
            } else {
                builder.forEachIndex(extents, body);
            }
            return List.of();
        });
    }

    private void splitFirst(Value extent, List<Value> outer, Consumer<List<Value>> body) {
        splitting.loop(builder.i64(0), extent, List.of(), (index, none) -> {
            List<Value> indices = new ArrayList<>(outer);
            indices.add(0, index);
            body.accept(indices);
            return none;
        });
    }
}
