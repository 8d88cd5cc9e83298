package dev.jfortran.cli;

import dev.jfortran.api.NativeTools;
import dev.jfortran.toolchain.Bundle;
import java.io.IOException;
import java.nio.file.Path;

/** The command line's self-contained folder. */
public record Installation(Path home) {
    /** The tools of the folder that {@code jfortran.home} names, or else of the jar {@code jfortran.llvmJar}. */
    public static NativeTools tools() {
        String home = System.getProperty("jfortran.home");
        if (home != null) {
            Installation installation = new Installation(Path.of(home));
            return NativeTools.installed(installation.llvmHome(), installation.runtimeArchive());
        }
        Path cache = NativeTools.defaultCacheDirectory();
        return new NativeTools(() -> NativeTools.unpackLlvm(Installation::llvmJar, cache), cache);
    }

    Path llvmHome() {
        return home.resolve("llvm");
    }

    Path runtimeArchive() {
        return home.resolve("lib").resolve(Bundle.RUNTIME);
    }

    private static Path llvmJar() throws IOException {
        String jar = System.getProperty("jfortran.llvmJar");
        if (jar == null) {
            throw new IOException("LLVM was not found: set the system property jfortran.home or jfortran.llvmJar");
        }
        return Path.of(jar);
    }
}
