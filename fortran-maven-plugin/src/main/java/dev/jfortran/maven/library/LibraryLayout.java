package dev.jfortran.maven.library;

import dev.jfortran.api.AtomicFiles;
import dev.jfortran.api.options.TuningFlags;
import dev.jfortran.maven.compilers.CompiledSet;
import dev.jfortran.maven.compilers.CompiledSource;
import dev.jfortran.maven.files.ContentHashes;
import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.report.BuildLog;
import dev.jfortran.maven.sources.PortableOption;
import dev.jfortran.maven.sources.SourceFile;
import dev.jfortran.maven.sources.SourceKind;
import dev.jfortran.maven.sources.SourceSelection;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Lays a compiled project out as its jar will hold it, which is also how other modules of a reactor read it. */
public final class LibraryLayout {
    /** Like {@link TuningFlags}, these change speed or diagnostics only. They are the choice of whoever builds. */
    private static final Pattern WITHOUT_MEANING = Pattern.compile(
            "-O.*|-g.*|-W[^,]*|-w|-pthread|-m(?:arch|cpu)=.*|-std=(?:gnu|f[0-9]+)|--verify-ir|--coverage|-pg"
                    + "|-f(?:check=.*|bounds-check|fpe-trap=.*|sanitize=.*|do-concurrent-to-openmp=.*|fp-contract=.*|lto.*"
                    + "|init-real=s?nan|init-derived|profile-arcs|test-coverage|(?:no-)?(?:fast-math|stack-protector.*))");

    private final CompiledSet compiled;
    private final Publication publication;
    private final ContentHashes hashes;
    private final Set<String> unrecorded = new TreeSet<>();

    /**
     * What a library's manifest takes from the pom.
     *
     * @param directories the project's own source and include folders, which are published
     */
    public record Publication(
            List<String> requires,
            List<Path> directories,
            List<String> libraries,
            List<String> pkgConfig,
            boolean mpi) {}

    public LibraryLayout(CompiledSet compiled, Publication publication, ContentHashes hashes) {
        this.hashes = hashes;
        this.compiled = compiled;
        this.publication = publication;
    }

    /** Makes the manifest and the source folder in {@code folder} current. Main programs are left out. */
    public void writeTo(Path folder, List<CompiledLibrary> dependencies, BuildLog log) throws IOException {
        List<Manifest.Bundled> packages = new ArrayList<>();
        if (compiled.hasLibraryCode() || compiled.programs().isEmpty()) {
            for (CompiledLibrary each : dependencies) {
                if (each.library() != null && each.library().isLoosePackage()) {
                    packages.add(bundle(each.library(), each.compiled(), folder, log));
                }
            }
        }
        Folders.sweep(
                folder.resolve(Manifest.PACKAGE_FOLDER),
                file -> packages.stream().anyMatch(each -> file.startsWith(folder.resolve(each.folder()))));
        write(folder, List.of(), packages, log);
    }

    /** With its packages in its jar, a library's users need neither git nor access to their repositories. */
    private Manifest.Bundled bundle(Library library, CompiledSet compiled, Path folder, BuildLog log)
            throws IOException {
        Manifest manifest = library.manifest();
        List<Path> directories = new ArrayList<>();
        for (String directory : manifest.includeDirectories()) {
            directories.add(library.location().resolve(directory).normalize());
        }
        List<Path> extras = new ArrayList<>();
        for (Path directory : directories) {
            SourceSelection.visibleFiles(directory, Set.of()).stream()
                    .filter(file -> SourceKind.of(file) == SourceKind.HEADER)
                    .forEach(extras::add);
        }
        try (DirectoryStream<Path> licences =
                Files.newDirectoryStream(library.location(), "{LICEN[CS]E,Licen[cs]e,licen[cs]e,COPYING,NOTICE}*")) {
            licences.forEach(extras::add);
        }
        extras.removeIf(file -> !Files.isRegularFile(file));
        Manifest.Bundled bundled = new Manifest.Bundled(library.packageName(), library.version());
        new LibraryLayout(
                        compiled,
                        new Publication(
                                manifest.requires(),
                                directories,
                                manifest.libraries(),
                                manifest.pkgConfig(),
                                manifest.needsMpi()),
                        hashes)
                .write(folder.resolve(bundled.folder()), extras, List.of(), log);
        return bundled;
    }

    private void write(Path folder, List<Path> extras, List<Manifest.Bundled> packages, BuildLog log)
            throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        compiled.librarySources().forEach(each -> sources.add(each.source().file()));
        sources.addAll(compiled.set().c());
        Set<Path> files = includeFiles();
        warnOfLostIncludes(files, log);
        files.addAll(extras);
        sources.forEach(source -> files.add(source.path()));
        Path root = commonAncestor();

        Path sourceFolder = folder.resolve(Manifest.SOURCE_FOLDER);
        Set<Path> written = new HashSet<>();
        for (Path file : files) {
            Path copy = sourceFolder.resolve(Folders.relativeName(root, file));
            if (!hashes.of(copy).equals(hashes.of(file))) {
                AtomicFiles.write(copy, Files.readAllBytes(file));
                hashes.forget(List.of(copy));
            }
            written.add(copy);
        }
        Folders.sweep(sourceFolder, written::contains);

        List<Manifest.Entry> entries =
                sources.stream().map(source -> entry(root, source)).toList();
        List<String> includeDirectories = compiled.set().includeDirectories().stream()
                .filter(directory -> publication.directories().stream().anyMatch(directory::startsWith)
                        && files.stream().anyMatch(file -> file.startsWith(directory)))
                .map(directory -> directory.equals(root) ? "." : Folders.relativeName(root, directory))
                .toList();
        Manifest manifest = new Manifest(
                packages.isEmpty() ? Manifest.PLAIN_FORMAT : Manifest.FORMAT_WITH_PACKAGES,
                publication.requires(),
                includeDirectories,
                List.copyOf(new TreeSet<>(compiled.set().externalModules())),
                publication.libraries(),
                publication.pkgConfig(),
                publication.mpi() ? true : null,
                entries,
                packages.isEmpty() ? null : packages,
                unrecorded.isEmpty() ? null : List.copyOf(unrecorded));
        AtomicFiles.write(folder.resolve(Manifest.LOCATION), manifest.toJson());
    }

    /** Those that were included, and all that look like include files: another compiler may take another branch. */
    private Set<Path> includeFiles() {
        Set<Path> files = new TreeSet<>(compiled.cInputs());
        compiled.librarySources().forEach(each -> files.addAll(each.source().includes()));
        compiled.set().otherFiles().stream()
                .filter(file -> SourceKind.of(file) == SourceKind.HEADER)
                .forEach(files::add);
        Path root = commonAncestor();
        Path project = compiled.set().root();
        files.removeIf(file -> !file.startsWith(root)
                || !(file.startsWith(project)
                        || publication.directories().stream().anyMatch(file::startsWith)));
        return files;
    }

    /** An include file that is neither published nor on the search path would be missed only by the library's users. */
    private void warnOfLostIncludes(Set<Path> published, BuildLog log) {
        compiled.librarySources().stream()
                .map(CompiledSource::source)
                .flatMap(source -> source.includes().stream()
                        .filter(file -> !published.contains(file)
                                && compiled.set().searchPathOf(source.file()).stream()
                                        .noneMatch(file::startsWith)))
                .distinct()
                .forEach(file -> log.warning("The jar will lack the include file "
                        + Folders.relativeName(compiled.set().root(), file)
                        + ". Add its folder to <includeDirectories>."));
    }

    /** The deepest folder that holds the project and all its published folders. */
    private Path commonAncestor() {
        Path ancestor = compiled.set().root();
        List<Path> directories = new ArrayList<>(publication.directories());
        compiled.set().fortran().forEach(file -> directories.add(Folders.parentOf(file.path())));
        compiled.set().c().forEach(file -> directories.add(Folders.parentOf(file.path())));
        for (Path directory : directories) {
            while (!directory.startsWith(ancestor)) {
                ancestor = Folders.parentOf(ancestor);
            }
        }
        return ancestor;
    }

    private Manifest.Entry entry(Path root, SourceFile source) {
        Map<String, String> defines = new LinkedHashMap<>();
        Map<String, String> options = new TreeMap<>();
        for (String argument : source.arguments()) {
            PortableOption option = argument.startsWith("-D")
                    ? null
                    : PortableOption.setBy(argument).orElse(null);
            if (option != null) {
                options.put(option.key(), option.valueIn(argument).orElseThrow());
            } else if (argument.startsWith("-D")) {
                Manifest.Entry.define(defines, argument.substring(2));
            } else if (argument.startsWith("-U") && defines.containsKey(argument.substring(2))) {
                defines.remove(argument.substring(2));
            } else if (!TuningFlags.contains(argument)
                    && !WITHOUT_MEANING.matcher(argument).matches()) {
                unrecorded.add(argument);
            }
        }
        return new Manifest.Entry(Folders.relativeName(root, source.path()), defines, options);
    }
}
