package dev.jfortran.codegen.emit;

import dev.jfortran.asr.SymbolRef;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Branches to labels, out of constructs and out of the procedure, with the cleanups that they owe. */
public final class Jumps {
    private final Builder builder;
    private final Cleanups cleanups;
    private final Map<Integer, Block> labels = new HashMap<>();
    private final Map<Integer, Block> exits = new HashMap<>();
    private final Map<Integer, Block> cycles = new HashMap<>();
    private final Map<SymbolRef, Block> entries = new HashMap<>();
    private BranchAnalysis analysis = new BranchAnalysis(List.of());
    private @Nullable Block end;
    private @Nullable Value alternateReturn;

    Jumps(Builder builder, Cleanups cleanups) {
        this.builder = builder;
        this.cleanups = cleanups;
    }

    /** Prepares for the statements of a procedure. */
    public void analyse(List<StmtOp> body) {
        analysis = new BranchAnalysis(body);
    }

    /** Whether no branch enters or leaves a construct, so that it can be a region. */
    public boolean isStructured(StmtOp construct) {
        return analysis.isStructured(construct);
    }

    public void placeLabel(int label) {
        continueAt(block(labels, label));
    }

    public void goTo(int label) {
        cleanups.unwind(statement -> analysis.encloses(statement, label));
        builder.branch(block(labels, label));
    }

    /** Goes to a label if the condition holds, and otherwise on. */
    public void goToIf(Value condition, int label) {
        Block next = builder.newBlock();
        builder.branchIf(condition, edgeTo(label), next);
        builder.moveTo(next);
    }

    /** Goes to the label that belongs to the value of an integer, and on if there is none. */
    public void switchTo(Value selector, List<Long> values, List<Integer> targets) {
        List<Block> edges = new ArrayList<>();
        for (int label : targets) {
            edges.add(edgeTo(label));
        }
        Block next = builder.newBlock();
        builder.switchOn(selector, values, edges, next);
        builder.moveTo(next);
    }

    private Block edgeTo(int label) {
        Block edge = builder.newBlock();
        builder.in(edge, () -> goTo(label));
        return edge;
    }

    public void exit(int construct) {
        cleanups.unwind(statement -> analysis.isOrEncloses(statement, construct));
        builder.branch(block(exits, construct));
    }

    public void cycle(int construct) {
        cleanups.unwind(statement -> analysis.isOrEncloses(statement, construct));
        builder.branch(block(cycles, construct));
    }

    /** Marks where EXIT goes for a construct. */
    public void placeExit(int construct) {
        placeIfUsed(exits.remove(construct));
    }

    /** Marks where CYCLE goes for a loop. */
    public void placeCycle(int construct) {
        placeIfUsed(cycles.remove(construct));
    }

    /** The block at which an ENTRY begins. */
    public Block entry(SymbolRef entry) {
        return block(entries, entry);
    }

    /** Leaves the statements of the procedure. */
    public void leave() {
        cleanups.unwind(statement -> false);
        if (end == null) {
            end = builder.newBlock();
        }
        builder.branch(end);
    }

    /** Marks where RETURN goes: after the last statement, before the cleanups of the procedure's own variables. */
    public void placeEnd() {
        placeIfUsed(end);
    }

    /** Where RETURN puts the number of an alternate return, in a subroutine that has any. */
    public @Nullable Value alternateReturn() {
        return alternateReturn;
    }

    public void setAlternateReturn(Value address) {
        alternateReturn = address;
    }

    /** Falls through into a block, and goes on there. */
    public void continueAt(Block block) {
        branchUnlessTerminated(block);
        builder.moveTo(block);
    }

    public void branchUnlessTerminated(Block block) {
        if (!builder.isTerminated()) {
            builder.branch(block);
        }
    }

    private void placeIfUsed(@Nullable Block block) {
        if (block != null) {
            continueAt(block);
        }
    }

    // A construct that a branch crosses is no region, so a block is first asked for in the region where it belongs.
    private <K> Block block(Map<K, Block> blocks, K key) {
        return blocks.computeIfAbsent(key, unused -> builder.newBlock());
    }
}
