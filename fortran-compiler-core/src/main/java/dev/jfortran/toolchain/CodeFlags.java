package dev.jfortran.toolchain;

import java.io.IOException;
import java.util.List;

/**
 * How LLVM makes machine code. All code is position-independent with a section per symbol, so one
 * object serves programs and shared libraries, and the linker prunes it.
 *
 * @param cpu {@code generic}, {@code native} or an LLVM CPU name
 * @param fuses whether C may round a multiplication and an addition as one. LLVM IR says that itself
 */
public record CodeFlags(int optimization, String cpu, boolean fuses) {
    public CodeFlags(int optimization, String cpu) {
        this(optimization, cpu, true);
    }

    List<String> forClang() {
        return List.of(
                "--no-default-config",
                "--target=" + Host.TRIPLE,
                "-march=" + (cpu.equals("generic") ? "x86-64" : cpu),
                "-O" + optimization,
                fuses ? "-ffp-contract=on" : "-ffp-contract=off",
                "-fPIC",
                "-ffunction-sections",
                "-fdata-sections",
                "-fno-temp-file",
                "-fno-crash-diagnostics");
    }

    /** Whether the code is for this machine alone, and it has AVX-512. */
    public boolean hasAvx512() throws IOException {
        return cpu.equals("native") && String.join(" ", Host.processor()).contains(" avx512f ");
    }

    /**
     * For Fortran's loops. Gathers are slower than separate loads on most processors, and the passes already test for
     * unit strides, where LLVM would test for strides of one byte. What may still overlap are parts of one array, and
     * a test of all that an outer loop touches would always fail.
     *
     * <p>LLVM's GVN trusts an alias scope beyond the iteration that declares it (llvm-project issue 223170), which is
     * wrong once a loop swaps two arrays. It gets there only by merging values from several paths, so it may use one.
     */
    List<String> forLoops() {
        return List.of(
                "-mno-gather",
                "-mno-scatter",
                "-mllvm",
                "-enable-mem-access-versioning=false",
                "-mllvm",
                "-hoist-runtime-checks=false",
                "-mllvm",
                "-gvn-max-num-deps=1");
    }

    /**
     * The vector forms of exp, sin and their like are up to four units in the last place off, which is enough to
     * fail a library's own tests. So LLVM is free to use them only with a chosen CPU. The passes allow them in long loops.
     */
    String vectorLibrary() {
        return cpu.equals("generic") ? "-fveclib=none" : "-fveclib=libmvec";
    }
}
