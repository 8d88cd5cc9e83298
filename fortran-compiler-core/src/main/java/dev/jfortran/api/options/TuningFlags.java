package dev.jfortran.api.options;

import java.util.List;
import java.util.Set;

/** Arguments of gfortran's that state a default or only tune it. A valid program means the same without them. */
public final class TuningFlags {
    private static final Set<String> WHOLE = Set.of(
            "-fPIC",
            "-fpic",
            "-fPIE",
            "-fpie",
            "-pie",
            "-m64",
            "-mfpmath=sse",
            "-mfma",
            "-pipe",
            "-frecursive",
            "-frealloc-lhs",
            "-falign-commons",
            "-fsign-zero",
            "-frecord-marker=4",
            "-funderscoring",
            "-fno-second-underscore",
            "-fno-f2c",
            "-ffloat-store",
            "-static-libgcc",
            "-static-libgfortran",
            "-static-libquadmath");

    /** Each follows {@code -f} or {@code -fno-}. */
    private static final Set<String> SWITCHES = Set.of(
            "aggressive-loop-optimizations",
            "backtrace",
            "check-array-temporaries",
            "data-sections",
            "expensive-optimizations",
            "external-blas",
            "finite-math-only",
            "frontend-optimize",
            "function-sections",
            "inline",
            "inline-functions",
            "lto",
            "math-errno",
            "omit-frame-pointer",
            "openmp-simd",
            "optimize-sibling-calls",
            "plt",
            "protect-parens",
            "stack-arrays",
            "strict-aliasing",
            "trapping-math",
            "tree-vectorize",
            "unroll-all-loops",
            "unroll-loops",
            "unsafe-math-optimizations");

    private static final List<String> PREFIXES = List.of(
            "-fblas-matmul-limit=",
            "-fdiagnostics-",
            "-ffpe-summary=",
            "-finline-limit=",
            "-finline-matmul-limit=",
            "-flto=",
            "-fmax-array-constructor=",
            "-fmax-errors=",
            "-fmax-stack-var-size=",
            "-mavx",
            "-mcmodel=",
            "-msse",
            "-mtune=",
            "-pedantic");

    private TuningFlags() {}

    public static boolean contains(String argument) {
        for (String prefix : PREFIXES) {
            if (argument.startsWith(prefix)) {
                // A limit of zero is a way to say -fno-automatic.
                return !argument.equals("-fmax-stack-var-size=0");
            }
        }
        return WHOLE.contains(argument)
                || (argument.startsWith("-f")
                        && SWITCHES.contains(argument.substring(argument.startsWith("-fno-") ? 5 : 2)));
    }
}
