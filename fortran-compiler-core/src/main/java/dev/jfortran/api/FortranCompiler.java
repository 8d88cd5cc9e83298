package dev.jfortran.api;

import dev.jfortran.api.analysis.FileAnalysis;
import dev.jfortran.api.analysis.SourceScan;
import dev.jfortran.api.analysis.TimeReport;
import dev.jfortran.api.binding.BindingGenerator;
import dev.jfortran.api.link.CExport;
import dev.jfortran.api.link.Plan;
import dev.jfortran.api.link.Planner;
import dev.jfortran.api.link.StageDump;
import dev.jfortran.api.link.WholeProgram;
import dev.jfortran.api.model.AnalysisRequest;
import dev.jfortran.api.model.AnalysisResult;
import dev.jfortran.api.model.BindRequest;
import dev.jfortran.api.model.BindResult;
import dev.jfortran.api.model.BuildRequest;
import dev.jfortran.api.model.BuildResult;
import dev.jfortran.api.model.CompilerFault;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.model.Dump;
import dev.jfortran.api.model.LinkRequest;
import dev.jfortran.api.model.ModuleHeader;
import dev.jfortran.api.model.ScanResult;
import dev.jfortran.api.model.Source;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.options.Stage;
import dev.jfortran.api.reach.Extensions;
import dev.jfortran.api.reach.Lowering;
import dev.jfortran.api.reach.Rehearsal;
import dev.jfortran.api.store.ModuleStore;
import dev.jfortran.api.store.StoredModule;
import dev.jfortran.toolchain.Bundle;
import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The compiler for the length of one build, during which it keeps decoded modules in memory.
 *
 * <p>Thread-safe; call it on {@link #threads}. Errors in the input come back as diagnostics, trouble
 * with files or tools as an {@link IOException} whose message is fit for users, and its own faults
 * as a {@link dev.jfortran.api.model.CompilerFault}.
 */
public final class FortranCompiler {
    private final NativeTools tools;
    private final int jobs;
    private final ClassLoader extensionLoader;
    private final ModuleStore store = new ModuleStore();
    private final TimeReport times = new TimeReport();
    private @Nullable Extensions extensions;

    /**
     * A compiler that has read nothing yet.
     *
     * @param jobs how many threads and tools {@link #build} keeps busy
     * @param extensions where {@link java.util.ServiceLoader} finds code generation extensions
     */
    public FortranCompiler(NativeTools tools, int jobs, ClassLoader extensions) {
        this.tools = tools;
        this.jobs = jobs;
        this.extensionLoader = extensions;
    }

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
        return guard(source.file(), () -> SourceScan.scan(source));
    }

    /** Reads a header; fails if the file is damaged, or is another compiler's or version's. */
    public static ModuleHeader readHeader(Path moduleFile) throws IOException {
        return StoredModule.read(moduleFile, Bundle.identity()).header();
    }

    /** A hash of the extensions' jars: with {@link #identity}, all that generated code depends on. */
    public String extensionsKey() throws IOException {
        return extensions().key();
    }

    /**
     * Checks one file and writes its module files, companions and summary.
     *
     * @param interfacesReady run at most once, on this thread, when its module files are in place and
     *     their users can start; always run before a successful return
     */
    public AnalysisResult analyse(AnalysisRequest request, Runnable interfacesReady) throws IOException {
        return guard(request.source().file(), () -> new FileAnalysis(request, store, times).run(interfacesReady));
    }

    /**
     * Has the JVM load the code generator, as a spare core can while files are analysed. Changes no result.
     *
     * @return how many procedures it lowered for that
     */
    public int rehearse(CompileOptions options) throws IOException {
        return Rehearsal.run(store, options);
    }

    /** Prints one stage of a file, all its procedures included. Writes no file. */
    public Dump dump(AnalysisRequest request, Stage stage) throws IOException {
        return guard(request.source().file(), () -> new StageDump(request, store, extensions(), times).print(stage));
    }

    /**
     * The whole-program step: generates what the targets reach, reusing unchanged units, and links.
     * Every target is written afresh, by atomic rename.
     *
     * @param progress told, on any thread, of each unit compiled and each target written
     */
    public BuildResult build(BuildRequest request, Consumer<String> progress) throws IOException {
        return guard(
                request.scopes().get(0).name(),
                () -> wholeProgram(new Planner(store).plan(request)).build(progress));
    }

    /** Generates Java classes for analysed code, and the Fortran wrappers from which their library is to be built. */
    public BindResult bind(BindRequest request) throws IOException {
        return guard(request.scopes().get(0).name(), () -> BindingGenerator.generate(request, store));
    }

    /** A file's text after the C preprocessor. The text has one character for each byte. */
    public static Dump preprocess(Source source) throws IOException {
        return guard(source.file(), () -> SourceScan.preprocess(source));
    }

    /** Writes an ordinary object of a file that has been analysed. It records the modules it uses. */
    public List<Diagnostic> compileToObject(AnalysisRequest request, Path object) throws IOException {
        return guard(
                request.source().file(),
                () -> wholeProgram(new Planner(store).plan(request, object))
                        .compileObject(
                                request.source().options(),
                                store.companion(request.summary()).provenance().modules()));
    }

    /** Links sources, objects and libraries, generating from module files what they leave undefined. */
    public List<Diagnostic> link(LinkRequest request) throws IOException {
        return guard(
                request.output(),
                () -> wholeProgram(new Planner(store).plan(request))
                        .build(step -> {})
                        .diagnostics());
    }

    /** Writes what {@link #link} would link as C, in the folder that is the request's output. */
    public List<Diagnostic> exportC(LinkRequest request) throws IOException {
        return guard(request.output(), () -> {
            Plan plan = new Planner(store).planExport(request);
            return new CExport(plan, new Lowering(plan.layers(), CompileOptions.Backend.C, store, extensions(), times))
                    .write(jobs);
        });
    }

    /** A table of the time spent so far in each phase, summed over all threads. */
    public String timeReport() {
        return times.format();
    }

    private WholeProgram wholeProgram(Plan plan) throws IOException {
        return new WholeProgram(
                plan,
                new Lowering(plan.layers(), plan.backend(), store, extensions(), times),
                tools.toolchain(),
                times,
                jobs);
    }

    private synchronized Extensions extensions() throws IOException {
        if (extensions == null) {
            extensions = Extensions.of(extensionLoader);
        }
        return extensions;
    }

    private interface Step<T> {
        T run() throws IOException;
    }

    /** Runs a step, and gives a fault in it the best place that is known. */
    private static <T> T guard(Object place, Step<T> step) throws IOException {
        try {
            return step.run();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CompilerFault e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            throw new CompilerFault(place.toString(), e);
        }
    }
}
