package dev.jfortran.maven.project;

import dev.jfortran.api.model.Target;
import dev.jfortran.api.options.BindOptions;
import dev.jfortran.api.options.Stage;
import dev.jfortran.maven.compilation.BuildContext;
import dev.jfortran.maven.compilation.SetCompilation;
import dev.jfortran.maven.compilers.CompileTask;
import dev.jfortran.maven.compilers.CompiledSet;
import dev.jfortran.maven.compilers.SetFolders;
import dev.jfortran.maven.dependencies.DependencyBuilder;
import dev.jfortran.maven.dependencies.ScannedLibraries;
import dev.jfortran.maven.files.FolderCache;
import dev.jfortran.maven.files.FolderLock;
import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.graph.ModuleGraph;
import dev.jfortran.maven.graph.ScannedSource;
import dev.jfortran.maven.library.CompiledLibrary;
import dev.jfortran.maven.library.Library;
import dev.jfortran.maven.library.LibraryLayout;
import dev.jfortran.maven.sources.SourceSet;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The phases of one project's build. Each holds the lock of the output folder while it runs. */
public final class ProjectBuild {
    private static final int WARM_UP_FILE_BYTES = 64 * 1024;

    private final ProjectSettings settings;
    private final TargetLayout layout;
    private final BuildContext context;
    private final ProjectSources sources;
    private final DependencyBuilder dependencies;

    public ProjectBuild(ProjectSettings settings, BuildContext context, FolderCache cache) {
        this.settings = settings;
        this.context = context;
        layout = settings.layout();
        sources = new ProjectSources(settings, context);
        dependencies = new DependencyBuilder(
                context, cache, settings.systemIncludeDirectories(), settings.mpi(), settings.root());
    }

    /** Compiles and links the main code, and lays out its jar. */
    public CompiledSet buildMain(List<Library> libraries) throws IOException {
        return FolderLock.holding(layout.lock(), () -> {
            for (String pattern : sources.idleOverrides()) {
                context.log()
                        .warning("The override for '" + pattern
                                + "' matches no source. Patterns start from a source folder.");
            }
            ScannedLibraries scanned = dependencies.scan(libraries, null);
            SetCompilation compilation = scan(sources.main(), layout.main(), scanned.sets());
            List<CompiledLibrary> built = scanned.compileFor(compilation.graph().order());
            List<CompiledSet> upstream = CompiledLibrary.setsOf(built);
            CompiledSet main = compile(compilation, layout.main());
            if (main.sources().isEmpty() && main.cObjects().isEmpty()) {
                context.log()
                        .warning("No Fortran sources in "
                                + Folders.relativeName(
                                        settings.root(),
                                        settings.main().directories().get(0)));
            }
            Programs programs = new Programs(main, layout.programs(), settings);
            new ProjectLinker(context).link(programs.links(libraryTargets(programs), upstream));
            List<String> requires = libraries.stream().map(Library::id).sorted().toList();
            LibraryLayout.Publication publication = new LibraryLayout.Publication(
                    requires,
                    sources.publishedDirectories(),
                    settings.systemLibraries().names(),
                    settings.pkgConfig(),
                    settings.mpi().enabled());
            new LibraryLayout(programs.common(), publication, context.hashes())
                    .writeTo(settings.classes(), scanned.withAllSources(built), context.log());
            return programs.common();
        });
    }

    /** Checks the main code, and builds Java classes and a shared library of what is chosen from it. */
    public void bind(List<Library> libraries, BindOptions options, String name, Path javaDirectory) throws IOException {
        JavaBinding binding = new JavaBinding(context, settings, options, name);
        FolderLock.holding(layout.lock(), () -> {
            List<CompiledSet> upstream = CompiledLibrary.setsOf(dependencies.build(libraries, null));
            CompiledSet main = compile(scan(sources.main(), layout.main(), upstream), layout.main());
            List<CompiledSet> sets = new ArrayList<>(List.of(new Programs(main, layout.programs(), settings).common()));
            sets.addAll(upstream);
            binding.build(sets, javaDirectory);
            return main;
        });
    }

    /** Compiles and links the test programs against {@code main} and the libraries of all scopes. */
    public void buildTests(CompiledSet main, List<Library> libraries) throws IOException {
        FolderLock.holding(layout.lock(), () -> {
            SourceSet set = sources.test();
            boolean none = set.fortran().isEmpty() && set.c().isEmpty();
            ScannedLibraries scanned = dependencies.scan(none ? List.of() : libraries, main);
            SetCompilation compilation = scan(set, layout.test(), after(main, scanned.sets()));
            List<ScannedSource> users = new ArrayList<>(compilation.graph().order());
            main.librarySources().forEach(each -> users.add(each.source()));
            List<CompiledSet> upstream = after(main, CompiledLibrary.setsOf(scanned.compileFor(users)));
            CompiledSet tests = compile(compilation, layout.test());
            new ProjectLinker(context)
                    .link(new Programs(tests, layout.testPrograms(), settings).links(List.of(), upstream));
            return tests;
        });
    }

    /** The main code's graph as the next build will see it. Nothing is compiled for that. */
    public ModuleGraph mainGraph(List<Library> libraries) throws IOException {
        return FolderLock.holding(layout.lock(), () -> scanMain(libraries).graph());
    }

    /**
     * Takes small files of the built main code through the built-in compiler for a while, and drops the results. The
     * JVM then has the compiler loaded and compiled, even if the build had nothing to do.
     */
    public void warmUp(List<Library> libraries, Duration duration) throws IOException {
        long end = System.nanoTime() + duration.toNanos();
        FolderLock.holding(layout.lock(), () -> {
            List<CompileTask> tasks = scanMain(libraries).tasks().stream()
                    .filter(task -> task.file().path().toFile().length() < WARM_UP_FILE_BYTES)
                    .toList();
            for (int turn = 0; !tasks.isEmpty() && System.nanoTime() < end; turn++) {
                context.compiler().dump(tasks.get(turn % tasks.size()), Stage.LLVM);
            }
            return tasks;
        });
    }

    private SetCompilation scanMain(List<Library> libraries) throws IOException {
        return scan(
                sources.main(),
                layout.main(),
                dependencies.scan(libraries, null).sets());
    }

    private SetCompilation scan(SourceSet set, SetFolders folders, List<CompiledSet> upstream) throws IOException {
        List<List<Path>> programSources =
                settings.programs().stream().map(Program::sources).toList();
        return new SetCompilation(context, set, programSources, folders, upstream);
    }

    private static List<CompiledSet> after(CompiledSet first, List<CompiledSet> others) {
        List<CompiledSet> all = new ArrayList<>(List.of(first));
        all.addAll(others);
        return all;
    }

    private CompiledSet compile(SetCompilation compilation, SetFolders folders) throws IOException {
        CompilationDatabase.update(layout, folders, compilation.commands());
        CompiledSet compiled = compilation.compile();
        StageDumps.write(context, compilation.tasks(), settings.dumps(), layout.dumps(folders));
        return compiled;
    }

    private List<Target> libraryTargets(Programs programs) {
        if (!programs.common().hasLibraryCode()) {
            return List.of();
        }
        Set<LibraryType> types = settings.libraryTypes().isEmpty() && programs.isEmpty()
                ? Set.of(LibraryType.STATIC)
                : settings.libraryTypes();
        return types.stream()
                .sorted()
                .map(type -> type.target(layout.libraries(), settings.artifactId()))
                .toList();
    }
}
