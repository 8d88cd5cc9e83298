package dev.jfortran.maven.compilation;

import dev.jfortran.maven.compilers.CompileTask;
import dev.jfortran.maven.compilers.CompiledSet;
import dev.jfortran.maven.compilers.CompiledSource;
import dev.jfortran.maven.compilers.CompilerDriver;
import dev.jfortran.maven.compilers.SetFolders;
import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.graph.ModuleGraph;
import dev.jfortran.maven.graph.Provider;
import dev.jfortran.maven.graph.ScannedSource;
import dev.jfortran.maven.graph.SourceFailure;
import dev.jfortran.maven.incremental.Ledger;
import dev.jfortran.maven.incremental.Outcome;
import dev.jfortran.maven.incremental.Step;
import dev.jfortran.maven.incremental.StepRunner;
import dev.jfortran.maven.report.BuildFailure;
import dev.jfortran.maven.report.Progress;
import dev.jfortran.maven.report.Quantity;
import dev.jfortran.maven.schedule.Scheduler;
import dev.jfortran.maven.sources.SourceFile;
import dev.jfortran.maven.sources.SourceKind;
import dev.jfortran.maven.sources.SourceSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One source set on its way through a build. Making it scans the sources and builds their graph. */
public final class SetCompilation {
    private final BuildContext context;
    private final CompilerDriver compiler;
    private final SourceSet set;
    private final SetFolders folders;
    private final List<Path> upstreamModules;
    private final Ledger ledger;
    private final SourceScanner scanner;
    private final ModuleFiles moduleFiles;
    private final ModuleGraph graph;

    /** For a set in which no program has sources of its own. */
    public SetCompilation(BuildContext context, SourceSet own, SetFolders folders, List<CompiledSet> upstream)
            throws IOException {
        this(context, own, List.of(), folders, upstream);
    }

    /**
     * Fails if a module is missing or defined twice, or if modules form a cycle.
     *
     * @param programSources for each program, the files that are linked into it alone
     * @param upstream the sets that it builds on, innermost first
     */
    public SetCompilation(
            BuildContext context,
            SourceSet own,
            List<List<Path>> programSources,
            SetFolders folders,
            List<CompiledSet> upstream)
            throws IOException {
        this.context = context;
        this.folders = folders;
        compiler = context.compiler();
        set = own.seeing(upstream.stream().map(CompiledSet::set).toList());
        upstreamModules =
                upstream.stream().map(each -> each.folders().modules()).toList();
        ledger = new Ledger(folders.compileLedger(), set.root(), context.hashes());
        scanner = new SourceScanner(context, set, ledger);
        moduleFiles = new ModuleFiles(compiler, set);
        graph = buildGraph(scanner.scanAll(), programSources, upstream);
    }

    private ModuleGraph buildGraph(
            List<ScannedSource> sources, List<List<Path>> programSources, List<CompiledSet> upstream) {
        List<Provider> providers = new ArrayList<>();
        for (CompiledSet each : upstream) {
            for (CompiledSource source : each.librarySources()) {
                providers.add(new Provider(
                        source.source(), each.set().name(), each.folders().modules()));
            }
        }
        try {
            return new ModuleGraph(
                    set.name(), folders.modules(), sources, programSources, providers, moduleFiles::isSupplied);
        } catch (BuildFailure failure) {
            // A file that could not be read may be the cause.
            sources.forEach(source ->
                    scanner.errorsIn(source).forEach(error -> context.log().error(error.text())));
            throw failure;
        }
    }

    public ModuleGraph graph() {
        return graph;
    }

    /** What compiling each Fortran file means, in compile order. */
    public List<CompileTask> tasks() {
        return graph.order().stream().map(this::task).toList();
    }

    /** The command that compiles each file, Fortran and C. */
    public List<CompileCommand> commands() {
        List<CompileCommand> commands = new ArrayList<>();
        for (CompileTask task : tasks()) {
            commands.add(CompileCommand.of(set, task.file(), compiler.commandLine(task), task.output()));
        }
        for (SourceFile file : set.c()) {
            commands.add(CompileCommand.of(set, file, compiler.cCommandLine(set, file, cObject(file)), cObject(file)));
        }
        return commands;
    }

    /** The set as it will be once it is compiled, which is enough to scan the sets that build on it. */
    public CompiledSet planned() throws IOException {
        ledger.save();
        Map<String, CompiledSource> sources = new TreeMap<>();
        for (CompileTask task : tasks()) {
            sources.put(task.source().name(), new CompiledSource(task.source(), task.output(), List.of()));
        }
        return new CompiledSet(set, folders, List.copyOf(sources.values()), List.of(), Set.of());
    }

    /** Compiles what is stale, and deletes the outputs of what is gone. */
    public CompiledSet compile() throws IOException {
        return compile(file -> true);
    }

    /** The same for the C files and the {@code wanted} Fortran files, which must include all that those need. */
    public CompiledSet compile(Predicate<Path> wanted) throws IOException {
        List<ScannedSource> order = new ArrayList<>(graph.order());
        // Other builds may need the rest, so its records and outputs stay.
        boolean whole = !order.removeIf(source -> !wanted.test(source.file().path()));
        moduleFiles.checkForStrays(graph, context.log());
        deleteOrphanedModuleFiles();
        StepRunner runner = new StepRunner(
                ledger,
                context.log(),
                "Compiling " + set.name() + " with " + compiler.traits().name());
        Map<String, CompiledSource> compiled = new ConcurrentHashMap<>();
        try {
            List<String> failed = Stream.concat(compileFortran(order, runner, compiled), compileC(runner))
                    .map(SourceFile::name)
                    .toList();
            if (!failed.isEmpty()) {
                throw new SourceFailure(
                        "Errors in " + Quantity.of(failed.size(), "file") + " of " + set.name() + ": "
                                + String.join(", ", failed),
                        graph.order(),
                        failed);
            }
            if (whole) {
                ledger.dropUnconsulted();
            }
        } finally {
            ledger.save();
        }
        if (runner.stepsRun() > 0) {
            context.log()
                    .info("Compiled " + runner.stepsRun() + " of "
                            + Quantity.of(compiled.size() + set.c().size(), "file"));
        }
        Set<Path> cInputs = new TreeSet<>();
        set.c().forEach(file -> cInputs.addAll(ledger.inputsOf(stepName(file))));
        CompiledSet result = new CompiledSet(
                set,
                folders,
                List.copyOf(new TreeMap<>(compiled).values()),
                set.c().stream().map(this::cObject).toList(),
                cInputs);
        if (whole) {
            deleteAllBut(result);
        }
        return result;
    }

    /** Adds the files that compile to {@code compiled}, and gives those that fail. */
    private Stream<SourceFile> compileFortran(
            List<ScannedSource> order, StepRunner runner, Map<String, CompiledSource> compiled) throws IOException {
        Progress progress = new Progress(context.log());
        Scheduler.Job<ScannedSource> job = (source, release) -> {
            Optional<CompiledSource> result = compile(task(source), runner, release);
            result.ifPresent(done -> compiled.put(source.name(), done));
            progress.report(compiled.size() + " of " + order.size() + " files done");
            return result.isPresent();
        };
        return context.scheduler().run(order, graph::prerequisites, job).stream()
                .map(ScannedSource::file);
    }

    /** Gives the files that fail. */
    private Stream<SourceFile> compileC(StepRunner runner) throws IOException {
        Scheduler.Job<SourceFile> job =
                (file, release) -> runner.bringUpToDate(cStep(file)).succeeded();
        return context.scheduler().run(set.c(), file -> List.of(), job).stream();
    }

    private Optional<CompiledSource> compile(CompileTask task, StepRunner runner, Runnable release) throws IOException {
        ScannedSource source = task.source();
        List<String> settings = new ArrayList<>(compiler.commandLine(task));
        settings.add(compiler.traits().identity());
        List<Path> inputs = new ArrayList<>(List.of(source.file().path()));
        inputs.addAll(source.watched());
        inputs.addAll(moduleFiles.readBy(source, graph));
        List<Path> interfaces = moduleFiles.writtenBy(source, task.moduleDirectory());
        AtomicBoolean ran = new AtomicBoolean();
        Outcome outcome = runner.bringUpToDate(new Step(stepName(source.file()), settings, inputs, () -> {
            ran.set(true);
            Folders.createParent(task.output());
            Folders.create(task.moduleDirectory());
            if (source.hasMainProgram()) {
                Folders.sweep(task.moduleDirectory(), interfaces::contains);
            }
            return compiler.compile(task, () -> {
                context.hashes().forget(interfaces);
                release.run();
            });
        }));
        if (!outcome.succeeded()) {
            return Optional.empty();
        }
        if (ran.get() || source.origin() == ScannedSource.Origin.SCAN) {
            scanner.adoptHeaders(source, task.moduleDirectory());
        }
        return Optional.of(new CompiledSource(source, task.output(), outcome.outputs()));
    }

    private CompileTask task(ScannedSource source) {
        Path output =
                source.file().mirroredIn(folders.objects(), compiler.traits().outputSuffix());
        if (!source.hasMainProgram()) {
            return new CompileTask(set, source, folders.modules(), upstreamModules, output);
        }
        List<Path> modulePath = new ArrayList<>(List.of(folders.modules()));
        modulePath.addAll(upstreamModules);
        return new CompileTask(
                set, source, source.file().mirroredIn(folders.objects(), ".modules"), modulePath, output);
    }

    private Step cStep(SourceFile file) throws IOException {
        Path object = cObject(file);
        List<String> settings = new ArrayList<>(compiler.cCommandLine(set, file, object));
        settings.add(compiler.cIdentity());
        // No compiler reports a header that it looked for in vain, as for __has_include or before the system's.
        set.otherFiles().stream()
                .filter(other -> SourceKind.of(other) == SourceKind.HEADER)
                .map(header -> Folders.relativeName(set.root(), header))
                .forEach(settings::add);
        return new Step(stepName(file), settings, List.of(file.path()), () -> {
            Folders.createParent(object);
            Outcome outcome = compiler.compileC(set, file, object);
            // A new header of the same name, earlier on the search path, would be taken instead.
            Set<Path> watched = new LinkedHashSet<>(Folders.withoutDots(outcome.furtherInputs()));
            for (Path header : outcome.furtherInputs()) {
                watched.add(file.path().resolveSibling(header.getFileName()));
                set.searchPathOf(file).forEach(directory -> watched.add(directory.resolve(header.getFileName())));
            }
            return new Outcome(outcome.diagnostics(), outcome.outputs(), List.copyOf(watched));
        });
    }

    private static String stepName(SourceFile file) {
        return "compile " + file.name();
    }

    private Path cObject(SourceFile file) {
        return file.mirroredIn(folders.objects(), ".o");
    }

    /** Before anything compiles, as a renamed module's old file would hide an intrinsic or upstream module. */
    private void deleteOrphanedModuleFiles() throws IOException {
        Set<Path> expected = new HashSet<>();
        for (ScannedSource source : graph.order()) {
            if (!source.hasMainProgram()) {
                expected.addAll(moduleFiles.writtenBy(source, folders.modules()));
            }
        }
        Folders.create(folders.modules());
        Folders.sweep(
                folders.modules(), file -> expected.contains(file) || SourceKind.of(file) != SourceKind.MODULE_FILE);
    }

    private void deleteAllBut(CompiledSet result) throws IOException {
        Set<Path> wanted = new HashSet<>(result.cObjects());
        result.sources().forEach(source -> wanted.addAll(source.files()));
        Folders.sweep(folders.modules(), wanted::contains);
        Folders.sweep(folders.objects(), wanted::contains);
    }
}
