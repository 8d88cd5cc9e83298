package dev.jfortran.backend.c;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.Dominance;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Region;
import dev.jfortran.mlir.Successor;
import dev.jfortran.mlir.dialect.CfOp;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the loops among the blocks of a region, and the place of each block in nested statements. */
final class BlockTree {
    /** A block and its place. A block that only passes control on has no node of its own. */
    static final class Node {
        final Block block;
        final Statement.Label label = new Statement.Label();

        /** The blocks that follow its own statements, each reached by several branches. */
        final List<Node> joins = new ArrayList<>();

        /** If it begins a loop, the blocks that follow that loop. */
        final List<Node> exits = new ArrayList<>();

        /** The block in whose branch it is written, if it needs no label. */
        @Nullable
        Node inlineIn;

        private final Set<Node> loop = new HashSet<>();
        private final List<Node> entries = new ArrayList<>();
        private final List<Node> latches = new ArrayList<>();
        private @Nullable Node innermostLoop;
        private @Nullable Node outerLoop;
        private @Nullable Node dominator;
        private boolean dominatesAny;
        private boolean isPassed;

        Node(Block block) {
            this.block = block;
        }

        boolean beginsLoop() {
            return !latches.isEmpty();
        }
    }

    private final Map<Block, Node> targets = new HashMap<>();
    private final List<Node> nodes = new ArrayList<>();

    BlockTree(Region region) {
        List<Block> order = region.reachableBlocks();
        Map<Block, Block> destinations = new HashMap<>();
        for (Block block : order) {
            Block destination = block == region.entry() ? block : destination(block, order.size());
            destinations.put(block, destination);
            if (destination == block) {
                nodes.add(new Node(block));
                targets.put(block, nodes.get(nodes.size() - 1));
            }
        }
        destinations.forEach((block, destination) -> targets.put(block, target(destination)));
        connect(new Dominance(region));
        nodes.forEach(BlockTree::findLoop);
        nodes.subList(1, nodes.size()).forEach(BlockTree::place);
    }

    /** All nodes, each after those that dominate it. */
    List<Node> nodes() {
        return nodes;
    }

    /** Where a branch to this block ends up. */
    Node target(Block block) {
        return requireNonNull(targets.get(block));
    }

    private static Block destination(Block start, int limit) {
        Block block = start;
        for (int steps = 0; steps <= limit; steps++) {
            Operation first = requireNonNull(block.first());
            if (block.argumentCount() > 0
                    || first.kind() != CfOp.BR
                    || !first.successors().get(0).arguments().isEmpty()) {
                return block;
            }
            block = first.successors().get(0).block();
        }
        // An endless loop with nothing in it.
        return start;
    }

    private void connect(Dominance dominance) {
        for (Node node : nodes) {
            node.isPassed = true;
            for (Successor edge : node.block.terminator().successors()) {
                Node to = target(edge.block());
                (to.isPassed && dominance.dominates(to.block, node.block) ? to.latches : to.entries).add(node);
            }
        }
        for (Node node : nodes.subList(1, nodes.size())) {
            Block dominator = dominance.immediateDominator(node.block);
            while (target(dominator).block != dominator) {
                dominator = dominance.immediateDominator(dominator);
            }
            node.dominator = target(dominator);
            node.dominator.dominatesAny = true;
        }
    }

    /** Outer loops come first, so each block is left with its innermost. */
    private static void findLoop(Node header) {
        if (!header.beginsLoop()) {
            return;
        }
        header.outerLoop = header.innermostLoop;
        header.innermostLoop = header;
        header.loop.add(header);
        Deque<Node> pending = new ArrayDeque<>(header.latches);
        for (Node node = pending.poll(); node != null; node = pending.poll()) {
            if (header.loop.add(node)) {
                node.innermostLoop = header;
                pending.addAll(node.entries);
                pending.addAll(node.latches);
            }
        }
    }

    private static void place(Node node) {
        Node dominator = requireNonNull(node.dominator);
        Node left = null;
        for (Node loop = dominator.innermostLoop; loop != null && !loop.loop.contains(node); loop = loop.outerLoop) {
            left = loop;
        }
        // What is done on the way out of a loop reads best where it is decided.
        if (node.entries.size() == 1 && (left == null || (!node.dominatesAny && !dominator.beginsLoop()))) {
            node.inlineIn = dominator;
        } else {
            (left == null ? dominator.joins : left.exits).add(node);
        }
    }
}
