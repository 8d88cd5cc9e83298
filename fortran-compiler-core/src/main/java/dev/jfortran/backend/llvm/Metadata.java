package dev.jfortran.backend.llvm;

import dev.jfortran.mlir.dialect.llvm.Access;

/** The alias metadata of a unit. */
final class Metadata {
    /** The first number that {@link #SHARED} leaves free. */
    static final int FIRST_FREE = 5;

    /** Two alias classes for the whole program, which stay true however functions are inlined. */
    static final String SHARED = """
      !0 = !{!"Fortran"}
      !1 = !{!"data", !0, i64 0}
      !2 = !{!"descriptor", !0, i64 0}
      !3 = !{!1, !1, i64 0}
      !4 = !{!2, !2, i64 0}
      """;

    private Metadata() {}

    static String tag(Access access) {
        return switch (access) {
            case DATA -> ", !tbaa !3";
            case DESCRIPTOR -> ", !tbaa !4";
            case VOLATILE -> "";
        };
    }
}
