package dev.jfortran.mlir.asr;

import dev.jfortran.mlir.Attribute;

/** The sizes of an operation's operand groups, for an operation on which they are not evident. */
final class OperandSegments implements Attribute {
    static final String NAME = "operandSegmentSizes";

    private final int[] sizes;

    OperandSegments(int... sizes) {
        this.sizes = sizes;
    }

    int groups() {
        return sizes.length;
    }

    /** The index of the first operand of a group, or the number of operands for the group after the last. */
    int start(int group) {
        int start = 0;
        for (int i = 0; i < group; i++) {
            start += sizes[i];
        }
        return start;
    }

    @Override
    public void print(StringBuilder out) {
        out.append("array<i32");
        for (int i = 0; i < sizes.length; i++) {
            out.append(i == 0 ? ": " : ", ").append(sizes[i]);
        }
        out.append('>');
    }
}
