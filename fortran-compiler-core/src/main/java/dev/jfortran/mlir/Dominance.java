package dev.jfortran.mlir;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The dominator tree of one region, by the iterative method of Cooper, Harvey and Kennedy. */
public final class Dominance {
    private final Map<Block, Integer> positions = new HashMap<>();
    private final int[] immediate;

    private final List<Block> order;

    public Dominance(Region region) {
        order = region.reachableBlocks();
        for (Block block : order) {
            positions.put(block, positions.size());
        }
        immediate = new int[order.size()];
        Arrays.fill(immediate, 1, immediate.length, -1);
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int from = 0; from < order.size(); from++) {
                for (Successor edge : order.get(from).terminator().successors()) {
                    int to = requireNonNull(positions.get(edge.block()));
                    int dominator = immediate[to] < 0 ? from : commonDominator(from, immediate[to]);
                    changed |= dominator != immediate[to];
                    immediate[to] = dominator;
                }
            }
        }
    }

    /** Whether every path to {@code use} passes {@code definition}; true if there is no path. */
    public boolean dominates(Block definition, Block use) {
        Integer from = positions.get(definition);
        Integer to = positions.get(use);
        return to == null || (from != null && commonDominator(from, to) == from);
    }

    /** The last block that every path to a reachable block passes; the entry for itself. */
    public Block immediateDominator(Block block) {
        return order.get(immediate[requireNonNull(positions.get(block))]);
    }

    private int commonDominator(int first, int second) {
        int a = first;
        int b = second;
        while (a != b) {
            if (a > b) {
                a = immediate[a];
            } else {
                b = immediate[b];
            }
        }
        return a;
    }
}
