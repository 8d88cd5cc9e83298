package dev.jfortran.mlir.asr;

import dev.jfortran.asr.Node;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Region;
import dev.jfortran.mlir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts the children of a node into operands and regions, for the generated {@link AsrToDialect}. */
abstract class Conversion {
    private final AsrBuilder builder;
    private long enclosingRange;

    Conversion(Block block, Locator locator) {
        this.builder = new AsrBuilder(block, locator);
    }

    abstract Operation dispatch(Node node);

    final AsrBuilder builder() {
        return builder;
    }

    /** The range of the parent of the node whose conversion has just begun. */
    final long enclosingRange() {
        return enclosingRange;
    }

    final Operation convert(long parentRange, Node node) {
        enclosingRange = parentRange;
        return dispatch(node);
    }

    final Value operand(long parentRange, Node node) {
        return convert(parentRange, node).result();
    }

    final @Nullable Value optionalOperand(long parentRange, @Nullable Node node) {
        return node == null ? null : operand(parentRange, node);
    }

    /** Converts the nodes in order, and gives the values of those that have one. */
    final List<Value> operands(long parentRange, List<? extends Node> nodes) {
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            Operation op = convert(parentRange, nodes.get(i));
            if (op.resultCount() > 0) {
                values.add(op.result());
            }
        }
        return values;
    }

    final Region region(long parentRange, @Nullable Node node) {
        return node == null ? new Region() : region(parentRange, List.of(node));
    }

    final Region region(long parentRange, List<? extends Node> nodes) {
        Region region = new Region();
        if (!nodes.isEmpty()) {
            Block outer = builder.block();
            builder.moveTo(region.addBlock());
            List<Value> values = operands(parentRange, nodes);
            if (!values.isEmpty()) {
                builder.yieldValues(parentRange, values);
            }
            builder.moveTo(outer);
        }
        return region;
    }
}
