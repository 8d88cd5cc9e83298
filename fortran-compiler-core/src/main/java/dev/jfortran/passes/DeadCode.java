package dev.jfortran.passes;

import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ScfOp;
import java.util.List;

/** Removes operations with no use and no observable effect, in one sweep. Definitions must precede uses. */
final class DeadCode {
    private final boolean[] used;

    private DeadCode(IrModule module) {
        used = new boolean[module.valueCount()];
    }

    static void run(IrModule module) {
        DeadCode pass = new DeadCode(module);
        for (Operation symbol = module.body().first(); symbol != null; symbol = symbol.next()) {
            pass.keep(symbol);
        }
    }

    private void sweep(Block block) {
        Operation op = block.last();
        while (op != null) {
            Operation previous = op.previous();
            if (op == block.last() || isUsed(op) || op.anyMatch(DeadCode::isObservable)) {
                keep(op);
            } else {
                op.remove();
            }
            op = previous;
        }
    }

    private boolean isUsed(Operation op) {
        for (int i = 0; i < op.resultCount(); i++) {
            if (used[op.result(i).number()]) {
                return true;
            }
        }
        return false;
    }

    /** Besides effects, a loop that may never end counts. */
    private static boolean isObservable(Operation op) {
        return op.regionCount() == 0 ? op.effects().isObservable() : op.kind() != ScfOp.IF && op.kind() != ScfOp.FOR;
    }

    private void keep(Operation op) {
        for (int i = 0; i < op.operandCount(); i++) {
            used[op.operand(i).number()] = true;
        }
        for (int i = 0; i < op.successors().size(); i++) {
            for (Value argument : op.successors().get(i).arguments()) {
                used[argument.number()] = true;
            }
        }
        for (int i = 0; i < op.regionCount(); i++) {
            List<Block> blocks = op.region(i).blocks();
            for (int j = blocks.size() - 1; j >= 0; j--) {
                sweep(blocks.get(j));
            }
        }
    }
}
