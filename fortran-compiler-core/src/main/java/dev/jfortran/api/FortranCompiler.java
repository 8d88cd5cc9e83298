package dev.jfortran.api;

import dev.jfortran.api.model.AnalysisRequest;
import dev.jfortran.api.model.AnalysisResult;
import dev.jfortran.api.model.BuildRequest;
import dev.jfortran.api.model.BuildResult;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.model.Dump;
import dev.jfortran.api.model.LinkRequest;
import dev.jfortran.api.model.ModuleHeader;
import dev.jfortran.api.model.ScanResult;
import dev.jfortran.api.model.Source;
import dev.jfortran.api.options.Stage;
import dev.jfortran.toolchain.Bundle;
import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;

/**
 * The compiler for the length of one build, during which it keeps decoded modules in memory.
 *
 * <p>Thread-safe; call it on {@link #threads}. Errors in the input come back as diagnostics, trouble
 * with files or tools as an {@link IOException} whose message is fit for users, and its own faults
 * as a {@link dev.jfortran.api.model.CompilerFault}.
 */
public final class FortranCompiler {
    /**
     * @param jobs how many threads and tools {@link #build} keeps busy
     * @param extensions where {@link java.util.ServiceLoader} finds code generation extensions
     */
    public FortranCompiler(NativeTools tools, int jobs, ClassLoader extensions) {}

    /** Makes threads whose stacks hold deeply nested programs. */
    public static ThreadFactory threads() {
        return Workers::newThread;
    }

    /** A hash of the compiler, its runtime and LLVM, taken when they were built. */
    public static String identity() {
        return Bundle.identity();
    }

    /** The modules that this compiler supplies. */
    public static Set<String> intrinsicModules() {
        return Set.copyOf(Bundle.moduleNames());
    }

    /** Finds what a file provides and requires, without analysing it. */
    public static ScanResult scan(Source source) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Reads a header; fails if the file is damaged, or is another compiler's or version's. */
    public static ModuleHeader readHeader(Path moduleFile) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** A hash of the extensions' jars: with {@link #identity}, all that generated code depends on. */
    public String extensionsKey() throws IOException {
        throw new UnsupportedOperationException();
    }

    /**
     * Checks one file and writes its module files, companions and summary.
     *
     * @param interfacesReady run at most once, on this thread, when its module files are in place and
     *     their users can start; always run before a successful return
     */
    public AnalysisResult analyse(AnalysisRequest request, Runnable interfacesReady) throws IOException {
        throw new UnsupportedOperationException();
    }

    /** Prints one stage of a file, all its procedures included. Writes no file. */
    public Dump dump(AnalysisRequest request, Stage stage) throws IOException {
        throw new UnsupportedOperationException();
    }

    /**
     * The whole-program step: generates what the targets reach, reusing unchanged units, and links.
     * Every target is written afresh, by atomic rename.
     *
     * @param progress told, on any thread, of each unit compiled and each target written
     */
    public BuildResult build(BuildRequest request, Consumer<String> progress) throws IOException {
        throw new UnsupportedOperationException();
    }

    public static Dump preprocess(Source source) throws IOException {
        throw new UnsupportedOperationException();
    }

    public List<Diagnostic> compileToObject(AnalysisRequest request, Path object) throws IOException {
        throw new UnsupportedOperationException();
    }

    public List<Diagnostic> link(LinkRequest request) throws IOException {
        throw new UnsupportedOperationException();
    }

    public String timeReport() {
        throw new UnsupportedOperationException();
    }
}
