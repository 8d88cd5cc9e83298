package dev.jfortran.mlir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A list of blocks, the first of which is the entry. It may be empty. */
public final class Region {
    private final List<Block> blocks = new ArrayList<>(1);

    @Nullable
    Operation parent;

    /** Appends a new block. */
    public Block addBlock() {
        return addBlock(List.of());
    }

    public Block addBlock(List<? extends Type> argumentTypes) {
        Block block = new Block();
        for (int i = 0; i < argumentTypes.size(); i++) {
            block.addArgument(argumentTypes.get(i));
        }
        return append(block);
    }

    /** Appends a block that is in no region yet. */
    public Block append(Block block) {
        if (!blocks.isEmpty()) {
            entry().checkMutable();
        }
        block.parent = this;
        blocks.add(block);
        return block;
    }

    /** Moves all blocks of another region to the end of this one. */
    public void takeBlocks(Region other) {
        for (Block block : other.blocks) {
            block.checkMutable();
            append(block);
        }
        other.blocks.clear();
    }

    public List<Block> blocks() {
        return Collections.unmodifiableList(blocks);
    }

    public boolean isEmpty() {
        return blocks.isEmpty();
    }

    public Block entry() {
        return blocks.get(0);
    }

    public Operation parentOp() {
        return requireNonNull(parent, "the region is in no operation");
    }

    /** Visits every operation within, each before its own regions. */
    public void walk(Consumer<Operation> action) {
        for (int i = 0; i < blocks.size(); i++) {
            for (Operation op = blocks.get(i).first(); op != null; op = op.next) {
                op.walk(action);
            }
        }
    }

    /** The blocks that the entry reaches, in reverse postorder: each after all that dominate it. */
    public List<Block> reachableBlocks() {
        if (blocks.size() <= 1) {
            return blocks();
        }
        List<Block> order = new ArrayList<>(blocks.size());
        Map<Block, Integer> edgesLeft = new HashMap<>(blocks.size());
        Deque<Block> path = new ArrayDeque<>();
        path.push(entry());
        while (!path.isEmpty()) {
            Block block = path.element();
            List<Successor> edges = block.isTerminated() ? block.terminator().successors() : List.of();
            int left = edgesLeft.getOrDefault(block, edges.size());
            edgesLeft.put(block, left - 1);
            if (left == 0) {
                order.add(path.pop());
            } else if (!edgesLeft.containsKey(edges.get(left - 1).block())) {
                path.push(edges.get(left - 1).block());
            }
        }
        Collections.reverse(order);
        return order;
    }
}
