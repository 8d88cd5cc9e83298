package dev.jfortran.source;

import java.util.ArrayList;
import java.util.List;

/** The macros by which source code tells compilers apart. */
public enum PredefinedMacros {
    /** Kinds, calling convention and extensions are gfortran's, so code written for it applies. */
    JFORTRAN("__JFORTRAN__ " + Groups.GNU),
    GFORTRAN(Groups.GNU),
    FLANG("__flang__ __flang_major__=22 __flang_minor__=1 __flang_patchlevel__=0 __x86_64__ __x86_64"),
    LFORTRAN("__LFORTRAN__");

    private static final class Groups {
        static final String GNU = "__GFORTRAN__ __GNUC__=16 __GNUC_MINOR__=1 __GNUC_PATCHLEVEL__=0"
                + " __VERSION__=\"16.1.0\" _LANGUAGE_FORTRAN _LP64 __LP64__ __CHAR_BIT__=8"
                + " __GFC_INT_1__ __GFC_INT_2__ __GFC_INT_8__ __GFC_INT_16__ __GFC_REAL_10__ __GFC_REAL_16__"
                + " __ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __ORDER_PDP_ENDIAN__=3412"
                + " __BYTE_ORDER__=__ORDER_LITTLE_ENDIAN__ __FLOAT_WORD_ORDER__=__ORDER_LITTLE_ENDIAN__"
                + " __SIZEOF_SHORT__=2 __SIZEOF_INT__=4 __SIZEOF_LONG__=8 __SIZEOF_LONG_LONG__=8"
                + " __SIZEOF_FLOAT__=4 __SIZEOF_DOUBLE__=8 __SIZEOF_LONG_DOUBLE__=16"
                + " __SIZEOF_POINTER__=8 __SIZEOF_SIZE_T__=8";
    }

    private final String defines;

    PredefinedMacros(String defines) {
        this.defines = defines;
    }

    /** The macros, in the form of {@link SourceOptions#defines}. */
    public List<String> defines(boolean openMp) {
        List<String> all = new ArrayList<>(List.of(defines.split(" ")));
        if (openMp) {
            all.add("_OPENMP=201511");
        }
        return all;
    }
}
