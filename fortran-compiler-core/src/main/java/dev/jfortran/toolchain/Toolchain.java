package dev.jfortran.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** LLVM and the runtime archive, each made ready when first asked for. Thread-safe. */
public final class Toolchain {
    private final Callable<Path> llvmHome;
    private final Callable<Path> runtimeArchive;
    private @Nullable Llvm llvm;
    private @Nullable Path runtime;

    public Toolchain(Callable<Path> llvmHome, Callable<Path> runtimeArchive) {
        this.llvmHome = llvmHome;
        this.runtimeArchive = runtimeArchive;
    }

    /** Calls {@code supplier}, giving a checked failure as an {@link IOException}. */
    public static Path obtain(Callable<Path> supplier) throws IOException {
        try {
            return supplier.call();
        } catch (IOException | RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    public synchronized Llvm llvm() throws IOException {
        if (llvm == null) {
            Host.requireSupported();
            llvm = new Llvm(obtain(llvmHome));
        }
        return llvm;
    }

    /** An empty link of a program or a shared library. */
    public LinkLine newLink(boolean shared) throws IOException {
        return new LinkLine(shared, runtime());
    }

    /** The folder of {@code ISO_Fortran_binding.h}. */
    public Path headerFolder() throws IOException {
        return runtime().resolveSibling(Path.of(Bundle.HEADER).getName(0));
    }

    private synchronized Path runtime() throws IOException {
        if (runtime == null) {
            runtime = obtain(runtimeArchive);
        }
        return runtime;
    }
}
