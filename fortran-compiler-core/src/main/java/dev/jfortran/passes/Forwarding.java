package dev.jfortran.passes;

import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.Effects;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Successor;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.fortran.MemoryOp;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a load by the value last stored to or loaded from its address in the same block.
 * Volatile accesses take no part, and others are forwarded past them. Definitions must precede uses.
 */
final class Forwarding {
    /** How many addresses are remembered, which keeps the pass linear. */
    private static final int WINDOW = 16;

    private record Known(Value address, Value value) {}

    private final @Nullable Value[] replacements;

    private Forwarding(IrModule module) {
        replacements = new Value[module.valueCount()];
    }

    static void run(IrModule module) {
        new Forwarding(module).forward(module.body());
    }

    /** Forwards within a block, and tells whether anything in it writes memory. */
    private boolean forward(Block block) {
        List<Known> known = new ArrayList<>();
        boolean writes = false;
        for (Operation op = block.first(); op != null; op = op.next()) {
            replaceUses(op);
            if (op.kind() == MemoryOp.LOAD) {
                load(op, known);
            } else if (op.kind() == MemoryOp.STORE) {
                store(op, known);
                writes = true;
            } else if (op.regionCount() > 0 ? forwardWithin(op) : op.effects().includes(Effects.WRITE)) {
                known.clear();
                writes = true;
            }
        }
        return writes;
    }

    private boolean forwardWithin(Operation op) {
        boolean writes = false;
        for (int i = 0; i < op.regionCount(); i++) {
            for (Block block : op.region(i).blocks()) {
                writes |= forward(block);
            }
        }
        return writes;
    }

    private void load(Operation load, List<Known> known) {
        for (Known entry : known) {
            if (entry.address == load.operand(0)) {
                replacements[load.result().number()] = entry.value;
                return;
            }
        }
        remember(load.operand(0), load.result(), known);
    }

    private static void store(Operation store, List<Known> known) {
        Value address = store.operand(1);
        Value slot = stackSlot(address);
        for (int i = known.size() - 1; i >= 0; i--) {
            Value other = stackSlot(known.get(i).address);
            if (slot == null || other == null || slot == other) {
                known.remove(i);
            }
        }
        remember(address, store.operand(0), known);
    }

    private static void remember(Value address, Value value, List<Known> known) {
        if (!address.type().isVolatile()) {
            if (known.size() == WINDOW) {
                known.remove(0);
            }
            known.add(new Known(address, value));
        }
    }

    private static @Nullable Value stackSlot(Value address) {
        Operation cast = address.definer(MemoryOp.VOLATILE_CAST);
        Value plain = cast == null ? address : cast.operand(0);
        return plain.definer(MemoryOp.ALLOCA) == null ? null : plain;
    }

    private void replaceUses(Operation op) {
        for (int i = 0; i < op.operandCount(); i++) {
            op.setOperand(i, replacement(op.operand(i)));
        }
        if (!op.successors().isEmpty()) {
            List<Successor> edges = new ArrayList<>();
            for (Successor edge : op.successors()) {
                List<Value> arguments = new ArrayList<>();
                for (Value argument : edge.arguments()) {
                    arguments.add(replacement(argument));
                }
                edges.add(new Successor(edge.block(), arguments));
            }
            op.setSuccessors(edges);
        }
    }

    private Value replacement(Value value) {
        Value replacement = replacements[value.number()];
        return replacement == null ? value : replacement;
    }
}
