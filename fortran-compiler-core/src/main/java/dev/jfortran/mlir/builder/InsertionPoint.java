package dev.jfortran.mlir.builder;

import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.Operation;
import org.jspecify.annotations.Nullable;

/** A saved place in a block. What is built there goes after what was built there before. */
public final class InsertionPoint {
    final Block block;

    @Nullable
    Operation after;

    InsertionPoint(Block block, @Nullable Operation after) {
        this.block = block;
        this.after = after;
    }
}
