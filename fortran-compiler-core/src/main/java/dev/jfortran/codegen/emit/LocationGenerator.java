package dev.jfortran.codegen.emit;

import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.asr.NodeOp;

/** Gives the location of the operations that a node of the ASR dialect is lowered to. */
@FunctionalInterface
public interface LocationGenerator {
    Location locate(NodeOp node);

    /** The file, line and column of the node. */
    static LocationGenerator source() {
        return NodeOp::location;
    }

    /** A number for each node, counted from 0 in the order in which they are lowered. */
    static LocationGenerator consecutiveIds() {
        return new LocationGenerator() {
            private long next;

            @Override
            public Location locate(NodeOp node) {
                return new Location.Id(next++);
            }
        };
    }
}
