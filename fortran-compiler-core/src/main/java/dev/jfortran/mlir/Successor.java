package dev.jfortran.mlir;

import java.util.List;

/** A block to which a terminator may branch, and the arguments passed to it. */
public record Successor(Block block, List<Value> arguments) {
    public Successor {
        arguments = List.copyOf(arguments);
    }
}
