package dev.jfortran.mlir.dialect.llvm;

import dev.jfortran.mlir.Attribute;

/** The liberties that LLVM may take with a floating-point operation. */
public enum FastMath implements Attribute {
    NONE(""),
    CONTRACT("contract"),
    REASSOC("reassoc nsz contract"),
    REASSOC_UNFUSED("reassoc nsz"),
    NO_NANS("nnan nsz"),
    FAST("fast");

    private final String flags;

    FastMath(String flags) {
        this.flags = flags;
    }

    /** The flags, separated by spaces. */
    public String flags() {
        return flags;
    }

    @Override
    public void print(StringBuilder out) {
        out.append("#llvm.fastmath<")
                .append(this == NONE ? "none" : flags.replace(" ", ", "))
                .append('>');
    }
}
