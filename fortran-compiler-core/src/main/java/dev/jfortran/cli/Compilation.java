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
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Carries out one {@link Invocation}: each source in the order given, then the link. */
final class Compilation {
    private final Invocation invocation;
    private final FortranCompiler compiler;
    private final NativeTools tools;
    private final Path scratch;
    private final PrintStream out;
    private final PrintStream err;

    private final List<Path> summaries = new ArrayList<>();
    private final List<String> objects = new ArrayList<>();
    private final StringBuilder printed = new StringBuilder();
    private boolean succeeded = true;

    Compilation(
            Invocation invocation,
            FortranCompiler compiler,
            NativeTools tools,
            Path scratch,
            PrintStream out,
            PrintStream err) {
        this.invocation = invocation;
        this.compiler = compiler;
        this.tools = tools;
        this.scratch = scratch;
        this.out = out;
        this.err = err;
    }

    /** Returns whether there was no error. */
    boolean run() throws IOException {
        for (int index = 0; index < invocation.sources().size(); index++) {
            if (Invocation.isC(invocation.sources().get(index))) {
                compileC(index);
            } else {
                compileFortran(index);
            }
        }
        Path output = invocation.output();
        if (invocation.action().links() && succeeded) {
            link(output == null ? invocation.directory().resolve("a.out") : output);
        } else if (invocation.action() == Invocation.Action.PREPROCESS && output != null && succeeded) {
            AtomicFile.update(output, printed.toString().getBytes(StandardCharsets.UTF_8));
        } else {
            out.print(printed);
        }
        return succeeded;
    }

    private void compileFortran(int index) throws IOException {
        Path file = invocation.sources().get(index);
        Source source = new Source(file, invocation.directory(), invocation.options());
        AnalysisRequest request = new AnalysisRequest(
                source,
                invocation.moduleDirectory(),
                List.of(invocation.directory(), file.resolveSibling("")),
                scratch.resolve(index + ".summary"));
        if (invocation.action() == Invocation.Action.PREPROCESS) {
            print(FortranCompiler.preprocess(source));
        } else if (invocation.action() == Invocation.Action.SHOW) {
            Stage stage = Objects.requireNonNull(invocation.stage());
            // Later files may use this one's modules.
            if (print(compiler.dump(request, stage))
                    && stage != Stage.AST
                    && index + 1 < invocation.sources().size()) {
                compiler.analyse(request, () -> {});
            }
        } else if (report(compiler.analyse(request, () -> {}).diagnostics())) {
            summaries.add(request.summary());
            if (invocation.action() == Invocation.Action.COMPILE) {
                report(compiler.compileToObject(request, objectFor(file)));
            }
        }
    }

    private void compileC(int index) throws IOException {
        Path file = invocation.sources().get(index);
        Path object = switch (invocation.action()) {
            case COMPILE -> objectFor(file);
            case CHECK, EXPORT, LINK -> scratch.resolve(index + "-" + file.getFileName() + ".o");
            default -> throw new UsageException("'" + file + "' is C, and only Fortran can be printed");
        };
        report(tools.compileC(new CRequest(file, object, invocation.directory(), invocation.options(), List.of()))
                .diagnostics());
        objects.add(object.toString());
    }

    private void link(Path output) throws IOException {
        Set<Path> modulePath = new LinkedHashSet<>(List.of(invocation.moduleDirectory(), invocation.directory()));
        for (Path source : invocation.sources()) {
            modulePath.add(source.resolveSibling(""));
        }
        modulePath.addAll(invocation.options().source().includeDirectories());
        LinkOptions given = invocation.link();
        List<String> inputs = new ArrayList<>(objects);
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
        printed.append(dump.text());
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
