package dev.jfortran.api;

import dev.jfortran.api.model.CRequest;
import dev.jfortran.api.model.CResult;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.model.Dump;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.options.UsageException;
import dev.jfortran.toolchain.AtomicFile;
import dev.jfortran.toolchain.Bundle;
import dev.jfortran.toolchain.CodeFlags;
import dev.jfortran.toolchain.Command;
import dev.jfortran.toolchain.DependencyFile;
import dev.jfortran.toolchain.Host;
import dev.jfortran.toolchain.LlvmJar;
import dev.jfortran.toolchain.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** LLVM's tools and the runtime library. Thread-safe; nothing is unpacked until it is needed. */
public final class NativeTools {
    /** The Maven coordinates of the jar that {@link #unpackLlvm} takes. */
    public static final String LLVM_COORDINATES = "org.bytedeco:llvm:jar:linux-x86_64:" + LlvmJar.VERSION;

    private final Toolchain toolchain;

    /**
     * Tools that keep the runtime library in {@code cacheDirectory}.
     *
     * @param llvmHome gives the folder with LLVM's {@code bin}; called when first needed, on any thread
     */
    public NativeTools(Callable<Path> llvmHome, Path cacheDirectory) {
        this(new Toolchain(llvmHome, () -> Bundle.unpackRuntime(cacheDirectory)));
    }

    private NativeTools(Toolchain toolchain) {
        this.toolchain = toolchain;
    }

    /** Tools that are already in place, and need no cache. */
    public static NativeTools installed(Path llvmHome, Path runtimeArchive) {
        return new NativeTools(new Toolchain(() -> llvmHome, () -> runtimeArchive));
    }

    /** {@code jfortran} in the user's cache folder, as the XDG specification places it. */
    public static Path defaultCacheDirectory() {
        String configured = System.getenv("XDG_CACHE_HOME");
        Path caches = configured != null && Path.of(configured).isAbsolute()
                ? Path.of(configured)
                : Path.of(System.getProperty("user.home"), ".cache");
        return caches.resolve("jfortran");
    }

    /** Unpacks LLVM into the cache unless it is there, and returns its home. Safe between processes. */
    public static Path unpackLlvm(Callable<Path> jar, Path cacheDirectory) throws IOException {
        Path home = LlvmJar.homeIn(cacheDirectory);
        if (!LlvmJar.isUnpacked(home)) {
            LlvmJar.unpack(Toolchain.obtain(jar), home);
        }
        return home;
    }

    /** Fails, with the reason in plain words, where the built-in compiler cannot work. */
    public static void requireSupportedPlatform() throws IOException {
        Host.requireSupported();
    }

    /** Compiles one C file with clang. */
    public CResult compileC(CRequest request) throws IOException {
        Path root = request.root().toAbsolutePath();
        CompileOptions.Code code = request.options().code();
        try (AtomicFile rule = new AtomicFile(request.object().resolveSibling("headers.d"))) {
            List<String> arguments = clangArguments(request.options());
            arguments.addAll(List.of(
                    "-ffile-prefix-map=" + root + "=.",
                    "-MMD",
                    "-MT",
                    "object",
                    "-MF",
                    rule.temporary().toString()));
            arguments.addAll(request.arguments());
            arguments.addAll(List.of("-isystem", toolchain.headerFolder().toString()));
            CodeFlags flags = new CodeFlags(code.optimization(), code.cpu(), code.fuses());
            Command.Outcome outcome =
                    toolchain.llvm().compileC(request.source(), flags, arguments, root, request.object());
            String printed = outcome.errors().strip();
            if (!outcome.succeeded()) {
                return new CResult(List.of(new Diagnostic(true, printed)), List.of());
            }
            List<String> read = DependencyFile.prerequisites(Files.readString(rule.temporary()));
            return new CResult(
                    printed.isEmpty() ? List.of() : List.of(new Diagnostic(false, printed)),
                    read.stream().skip(1).map(root::resolve).toList());
        }
    }

    /** Preprocesses one C file with clang. */
    public Dump preprocessC(Path source, CompileOptions options) throws IOException {
        List<String> arguments = clangArguments(options);
        arguments.addAll(List.of("-isystem", toolchain.headerFolder().toString()));
        Command.Outcome outcome = toolchain.llvm().preprocessC(source, arguments);
        String printed = outcome.errors().strip();
        boolean silent = outcome.succeeded() && printed.isEmpty();
        return new Dump(outcome.output(), silent ? List.of() : List.of(new Diagnostic(!outcome.succeeded(), printed)));
    }

    /** Writes a deterministic archive afresh. */
    public void archive(List<Path> objects, Path archive) throws IOException {
        toolchain.llvm().archive(objects, archive);
    }

    Toolchain toolchain() {
        return toolchain;
    }

    private static List<String> clangArguments(CompileOptions options) {
        List<String> arguments = new ArrayList<>();
        options.source().defines().forEach((name, value) -> arguments.add("-D" + name + "=" + value));
        options.source().undefines().forEach(name -> arguments.add("-U" + name));
        options.source().includeDirectories().forEach(folder -> arguments.add("-I" + folder.toAbsolutePath()));
        if (options.code().debugInfo()) {
            // The version that the runtime reads for a backtrace.
            arguments.add("-gdwarf-4");
        }
        return arguments;
    }

    /** Refuses the name of a processor that LLVM does not know. */
    public void checkProcessor(String cpu) throws IOException {
        if (!cpu.equals("generic")
                && !cpu.equals("native")
                && !toolchain().llvm().knowsProcessor(new CodeFlags(0, cpu))) {
            throw new UsageException(
                    "'-march=" + cpu
                            + "' names no x86-64 processor: use native, a level such as x86-64-v3, or an LLVM CPU name such as skylake");
        }
    }
}
