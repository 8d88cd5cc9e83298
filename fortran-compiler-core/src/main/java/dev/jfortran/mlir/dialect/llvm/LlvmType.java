package dev.jfortran.mlir.dialect.llvm;

import dev.jfortran.mlir.Type;

/** The simple types of this dialect, besides integers and reals. */
public enum LlvmType implements Type {
    POINTER("!llvm.ptr"),
    /** How a single-precision complex number is passed. */
    FLOAT_PAIR("vector<2xf32>");

    private final String spelling;

    LlvmType(String spelling) {
        this.spelling = spelling;
    }

    @Override
    public void print(StringBuilder out) {
        out.append(spelling);
    }
}
