package dev.jfortran.maven.dependencies;

import dev.jfortran.api.CacheKey;
import dev.jfortran.maven.compilation.BuildContext;
import dev.jfortran.maven.compilation.SetCompilation;
import dev.jfortran.maven.compilers.CompiledSet;
import dev.jfortran.maven.compilers.CompilerTraits.Habit;
import dev.jfortran.maven.compilers.SetFolders;
import dev.jfortran.maven.files.FolderCache;
import dev.jfortran.maven.incremental.Ledger;
import dev.jfortran.maven.incremental.Outcome;
import dev.jfortran.maven.incremental.Step;
import dev.jfortran.maven.library.CompiledLibrary;
import dev.jfortran.maven.library.Library;
import dev.jfortran.maven.library.LibraryJar;
import dev.jfortran.maven.mpi.MpiInstallation;
import dev.jfortran.maven.mpi.MpiSettings;
import dev.jfortran.maven.sources.SourceSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compiles libraries in the cache. An entry is built like a project, incrementally and by content, which is also how a
 * damaged one is repaired.
 */
public final class DependencyBuilder {
    private final BuildContext context;
    private final FolderCache cache;
    private final List<Path> systemIncludes;
    private final MpiSettings mpi;
    private final Path project;

    /** One jar may hold many packages. */
    private final Map<Path, String> jarKeys = new HashMap<>();

    /** A builder that lets libraries see {@code systemIncludes}: where this machine keeps its module files and headers. */
    public DependencyBuilder(
            BuildContext context, FolderCache cache, List<Path> systemIncludes, MpiSettings mpi, Path project) {
        this.context = context;
        this.cache = cache;
        this.systemIncludes = systemIncludes;
        this.mpi = mpi;
        this.project = project;
    }

    /**
     * The compiled libraries, innermost first.
     *
     * @param main the main code if it has been compiled, for the libraries that require {@link Library#PROJECT}
     */
    public List<CompiledLibrary> build(List<Library> libraries, @Nullable CompiledSet main) throws IOException {
        return scan(libraries, main).compile(file -> true);
    }

    /** The libraries, ready to be compiled as far as they are needed. */
    public ScannedLibraries scan(List<Library> libraries, @Nullable CompiledSet main) throws IOException {
        Map<String, CompiledSet> built = new LinkedHashMap<>();
        ScannedLibraries all = new ScannedLibraries(context.compiler().traits().has(Habit.LINKS_PARTS_OF_LIBRARIES));
        Set<String> onMpi = new HashSet<>();
        libraries.stream().filter(library -> library.manifest().needsMpi()).forEach(library -> onMpi.add(library.id()));
        Set<String> onProject = new HashSet<>();
        List<CompiledSet> outermost = mpi.enabled() || !onMpi.isEmpty() ? List.of(buildMpi()) : List.of();
        outermost.forEach(set -> all.add(new CompiledLibrary(null, set), wanted -> set));
        boolean grew = false;
        for (LibraryOrder.Placement placement : LibraryOrder.of(libraries)) {
            Library library = placement.library();
            List<CompiledSet> upstream = new ArrayList<>();
            if (main != null
                    && (library.manifest().requires().contains(Library.PROJECT)
                            || !Collections.disjoint(onProject, placement.upstream()))) {
                onProject.add(library.id());
                upstream.add(main);
            }
            placement.upstream().forEach(id -> upstream.add(Objects.requireNonNull(built.get(id))));
            if (onMpi.contains(library.id()) || !Collections.disjoint(onMpi, placement.upstream())) {
                upstream.addAll(outermost);
            }
            String key = key(library, upstream);
            grew |= !cache.has(key);
            CompiledSet scanned = cache.use(
                    key, folder -> run(SetCompilation::planned, library, sources(library, folder), upstream, folder));
            built.put(library.id(), scanned);
            // The entry's ledger is read afresh, since another build may use the entry in between.
            all.add(
                    new CompiledLibrary(library, scanned),
                    wanted -> cache.use(
                            key, folder -> run(set -> set.compile(wanted), library, scanned.set(), upstream, folder)));
        }
        if (grew) {
            cache.trim();
        }
        return all;
    }

    private CompiledSet buildMpi() throws IOException {
        MpiInstallation installation = MpiInstallation.find(mpi.wrapper(), project);
        String key = CacheKey.ofTexts(
                List.of(installation.toString(), context.compiler().traits().identity()));
        return cache.use(
                key,
                folder -> compilation(
                                installation.sourceSet(
                                        Files.createDirectories(folder.resolve("sources")),
                                        context.compiler().traits()),
                                List.of(),
                                folder)
                        .compile());
    }

    /** A reactor's module is keyed by its folder, so that an edit to it recompiles only what the edit affects. */
    private String key(Library library, List<CompiledSet> upstream) throws IOException {
        Path location = library.location();
        List<String> parts = new ArrayList<>();
        parts.add(Files.isDirectory(location) ? location.toString() : jarKey(location));
        parts.add(library.id());
        parts.addAll(library.isLoosePackage() ? library.variant() : List.of(library.version()));
        parts.add(context.compiler().traits().identity());
        for (CompiledSet each : upstream) {
            Path work = each.folders().work();
            parts.add((each.folders().shared() ? work.getFileName() : work).toString());
        }
        systemIncludes.forEach(directory -> parts.add(directory.toString()));
        return CacheKey.ofTexts(parts);
    }

    private String jarKey(Path jar) throws IOException {
        // Tells a watch that the build reads the jar.
        context.hashes().of(jar);
        String key = jarKeys.get(jar);
        if (key == null) {
            key = CacheKey.ofFile(jar);
            jarKeys.put(jar, key);
        }
        return key;
    }

    private SourceSet sources(Library library, Path folder) throws IOException {
        Path root = Files.isDirectory(library.location())
                ? Files.createDirectories(library.location().resolve(library.sourceFolder()))
                : unpack(library, folder);
        return library.sourceSet(root).alsoSearching(systemIncludes);
    }

    private CompiledSet run(
            PackageCompilation.Phase phase, Library library, SourceSet set, List<CompiledSet> upstream, Path folder)
            throws IOException {
        return library.isPackage()
                ? PackageCompilation.run(phase, context, set, foldersIn(folder), upstream)
                : phase.of(compilation(set, upstream, folder));
    }

    private SetCompilation compilation(SourceSet set, List<CompiledSet> upstream, Path folder) throws IOException {
        return new SetCompilation(LibraryLog.in(context, context.log()::error), set, foldersIn(folder), upstream);
    }

    private static SetFolders foldersIn(Path entry) {
        return new SetFolders(entry.resolve("modules"), entry, true);
    }

    private Path unpack(Library library, Path folder) throws IOException {
        Path sources = folder.resolve("sources");
        Ledger ledger = new Ledger(folder.resolve("unpack.state"), folder, context.hashes());
        Step step = new Step(
                "unpack",
                List.of(),
                List.of(),
                () -> new Outcome(
                        List.of(),
                        LibraryJar.unpack(library.location(), library.sourceFolder(), sources, library.name()),
                        List.of()));
        if (ledger.whyStale(step).isPresent()) {
            ledger.run(step);
            ledger.save();
        }
        return Files.createDirectories(sources);
    }
}
