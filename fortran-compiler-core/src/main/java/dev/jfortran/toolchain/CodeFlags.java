package dev.jfortran.toolchain;

import java.util.List;

/**
 * How LLVM makes machine code. All code is position-independent with a section per symbol, so one
 * object serves programs and shared libraries, and the linker prunes it.
 *
 * @param cpu {@code generic}, {@code native} or an LLVM CPU name
 */
public record CodeFlags(int optimization, String cpu) {
    List<String> forClang() {
        return List.of(
                "--no-default-config",
                "--target=" + Host.TRIPLE,
                "-march=" + (cpu.equals("generic") ? "x86-64" : cpu),
                "-O" + optimization,
                "-fPIC",
                "-ffunction-sections",
                "-fdata-sections",
                "-fno-temp-file",
                "-fno-crash-diagnostics");
    }
}
