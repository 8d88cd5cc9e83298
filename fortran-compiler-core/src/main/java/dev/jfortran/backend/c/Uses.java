package dev.jfortran.backend.c;

import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Successor;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import java.util.BitSet;
import java.util.List;

/** Where the values of a module are used. A cast that changes nothing in C counts as its operand. */
final class Uses {
    private final int[] counts;
    private final BitSet inOtherBlock = new BitSet();
    private final BitSet outOfScope = new BitSet();
    private final BitSet openBlocks = new BitSet();

    Uses(IrModule module) {
        counts = new int[module.valueCount()];
        for (Operation op = module.body().first(); op != null; op = op.next()) {
            visitRegions(op);
        }
    }

    /** Whether an operation gives what is, in C, its operand. */
    static boolean isTransparent(Operation op) {
        return (op.kind() == MemoryOp.CAST || op.kind() == MemoryOp.VOLATILE_CAST || op.kind() == MemoryOp.DECLARE)
                && CTypes.suffix(op.operand(0).type())
                        .equals(CTypes.suffix(op.result().type()));
    }

    /** The value that stands for another in C. */
    static Value origin(Value value) {
        Operation definer = value.definer();
        return definer != null && isTransparent(definer) ? origin(definer.operand(0)) : value;
    }

    int count(Value value) {
        return counts[value.number()];
    }

    /** Whether its one use is in the block that defines it. */
    boolean isUsedOnceNearby(Value value) {
        return count(value) == 1 && !inOtherBlock.get(value.number());
    }

    /** Whether it is used in a block that may lie outside the braces around its definition. */
    boolean outlivesItsBlock(Value value) {
        return outOfScope.get(value.number());
    }

    private void visitRegions(Operation parent) {
        for (int i = 0; i < parent.regionCount(); i++) {
            for (Block block : parent.region(i).reachableBlocks()) {
                openBlocks.set(block.number());
                for (Operation op = block.first(); op != null; op = op.next()) {
                    if (!isTransparent(op)) {
                        visit(op);
                    }
                }
                openBlocks.clear(block.number());
            }
        }
    }

    private void visit(Operation op) {
        note(op.operands(), op.block());
        for (Successor edge : op.successors()) {
            note(edge.arguments(), op.block());
        }
        visitRegions(op);
    }

    private void note(List<Value> operands, Block user) {
        for (Value operand : operands) {
            Value value = origin(operand);
            Block home = value.block();
            counts[value.number()]++;
            if (home != user) {
                inOtherBlock.set(value.number());
            }
            if (!openBlocks.get(home.number()) && home != home.region().entry()) {
                outOfScope.set(value.number());
            }
        }
    }
}
