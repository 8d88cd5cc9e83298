package dev.jfortran.mlir.dialect.llvm;

import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.fortran.Global;

/** The keywords for linkage, which this dialect and LLVM IR share. */
public final class LinkageNames {
    private LinkageNames() {}

    public static String of(Linkage linkage) {
        return switch (linkage) {
            case PRIVATE -> "private";
            case INTERNAL -> "internal";
            case EXTERNAL -> "external";
            case WEAK -> "weak";
            case LINKONCE -> "linkonce_odr";
            case COMMON -> "common";
        };
    }

    /** In ELF, a common symbol has no initial value and is never thread-local. */
    public static String of(Global global) {
        if (global.linkage() == Linkage.COMMON && global.image() != null) {
            return of(Linkage.EXTERNAL);
        }
        return of(global.linkage() == Linkage.COMMON && global.isThreadLocal() ? Linkage.WEAK : global.linkage());
    }
}
