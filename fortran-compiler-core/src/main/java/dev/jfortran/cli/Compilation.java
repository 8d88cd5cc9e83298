package dev.jfortran.cli;

import dev.jfortran.api.FortranCompiler;
import dev.jfortran.api.NativeTools;
import dev.jfortran.api.model.AnalysisRequest;
import dev.jfortran.api.model.CRequest;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.model.Dump;
import dev.jfortran.api.model.LinkRequest;
import dev.jfortran.api.model.Source;
import dev.jfortran.api.options.LinkOptions;
import dev.jfortran.api.options.Stage;
import dev.jfortran.api.options.UsageException;
import dev.jfortran.toolchain.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Carries out one {@link Invocation}: the sources, then the link. */
final class Compilation {
    private final Invocation invocation;
    private final FortranCompiler compiler;
    private final NativeTools tools;
    private final int jobs;
    private final Path scratch;
    private final PrintStream out;
    private final PrintStream err;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private boolean succeeded = true;

    Compilation(
            Invocation invocation,
            FortranCompiler compiler,
            NativeTools tools,
            int jobs,
            Path scratch,
            PrintStream out,
            PrintStream err) {
        this.invocation = invocation;
        this.compiler = compiler;
        this.tools = tools;
        this.jobs = jobs;
        this.scratch = scratch;
        this.out = out;
        this.err = err;
    }

    /** Returns whether there was no error. */
    boolean run() throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Path file : invocation.sources()) {
            sources.add(new Source(file, invocation.directory(), invocation.options()));
        }
        if (invocation.action() == Invocation.Action.PREPROCESS || invocation.action() == Invocation.Action.SHOW) {
            printAll(sources);
        } else {
            new SourceSchedule(jobs, (index, ready) -> compile(sources.get(index), index, ready), this::report)
                    .run(sources);
        }
        Path output = invocation.output();
        if (invocation.action().links() && succeeded) {
            link(output == null ? invocation.directory().resolve("a.out") : output);
        } else if (invocation.action() == Invocation.Action.PREPROCESS && output != null && succeeded) {
            AtomicFile.update(output, printed.toByteArray());
        } else {
            printed.writeTo(out);
        }
        return succeeded;
    }

    private void printAll(List<Source> sources) throws IOException {
        for (int index = 0; index < sources.size(); index++) {
            Source source = sources.get(index);
            Stage stage = invocation.action() == Invocation.Action.SHOW ? invocation.stage() : null;
            if (Invocation.isC(source.file()) && stage == null) {
                print(tools.preprocessC(source.file(), invocation.options()));
            } else if (Invocation.isC(source.file())) {
                throw new UsageException("'" + source.file() + "' is C, and only Fortran can be printed");
            } else if (stage == null) {
                // Character constants keep their bytes, in whatever encoding.
                print(FortranCompiler.preprocess(source), StandardCharsets.ISO_8859_1);
            } else if (print(compiler.dump(request(source, index), stage))
                    && stage != Stage.AST
                    && index + 1 < sources.size()) {
                // Later files may use this one's modules.
                compiler.analyse(request(source, index), () -> {});
            }
        }
    }

    private List<Diagnostic> compile(Source source, int index, Runnable interfacesReady) throws IOException {
        Path file = source.file();
        boolean toObject = invocation.action() == Invocation.Action.COMPILE;
        if (Invocation.isC(file)) {
            Path object = toObject ? objectFor(file) : output(index);
            return tools.compileC(new CRequest(file, object, invocation.directory(), invocation.options(), List.of()))
                    .diagnostics();
        }
        AnalysisRequest request = request(source, index);
        List<Diagnostic> diagnostics =
                new ArrayList<>(compiler.analyse(request, interfacesReady).diagnostics());
        if (toObject && !Diagnostic.anyError(diagnostics)) {
            diagnostics.addAll(compiler.compileToObject(request, objectFor(file)));
        }
        return diagnostics;
    }

    private AnalysisRequest request(Source source, int index) {
        List<Path> modulePath = List.of(invocation.directory(), source.file().resolveSibling(""));
        return new AnalysisRequest(source, invocation.moduleDirectory(), modulePath, output(index));
    }

    /** What the link takes of a source: the object of one in C, or else the summary. */
    private Path output(int index) {
        Path file = invocation.sources().get(index);
        return scratch.resolve(Invocation.isC(file) ? index + "-" + file.getFileName() + ".o" : index + ".summary");
    }

    private void link(Path output) throws IOException {
        Set<Path> modulePath = new LinkedHashSet<>(List.of(invocation.moduleDirectory(), invocation.directory()));
        for (Path source : invocation.sources()) {
            modulePath.add(source.resolveSibling(""));
        }
        modulePath.addAll(invocation.options().source().includeDirectories());
        LinkOptions given = invocation.link();
        List<Path> summaries = new ArrayList<>();
        List<String> inputs = new ArrayList<>();
        for (int index = 0; index < invocation.sources().size(); index++) {
            if (Invocation.isC(invocation.sources().get(index))) {
                inputs.add(output(index).toString());
            } else {
                summaries.add(output(index));
            }
        }
        inputs.addAll(given.linkerArguments());
        LinkOptions link = new LinkOptions(given.libraries(), given.directories(), inputs, given.workingDirectory());
        LinkRequest request =
                new LinkRequest(summaries, link, List.copyOf(modulePath), scratch, invocation.shared(), output);
        report(invocation.action() == Invocation.Action.EXPORT ? compiler.exportC(request) : compiler.link(request));
    }

    private Path objectFor(Path source) {
        Path output = invocation.output();
        String name = String.valueOf(source.getFileName());
        return output != null
                ? output
                : invocation.directory().resolve(name.substring(0, name.lastIndexOf('.')) + ".o");
    }

    private boolean print(Dump dump) {
        return print(dump, StandardCharsets.UTF_8);
    }

    private boolean print(Dump dump, Charset charset) {
        printed.writeBytes(dump.text().getBytes(charset));
        return report(dump.diagnostics());
    }

    /** Prints diagnostics, and returns whether none of them is an error. */
    private boolean report(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            err.println(diagnostic.text());
        }
        boolean clean = !Diagnostic.anyError(diagnostics);
        succeeded &= clean;
        return clean;
    }
}
