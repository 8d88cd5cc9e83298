package dev.jfortran.maven.project;

import dev.jfortran.maven.files.Folders;
import dev.jfortran.maven.sources.FileArguments;
import dev.jfortran.maven.sources.PathPatterns;
import dev.jfortran.maven.sources.PkgConfig;
import dev.jfortran.maven.sources.SourceSelection;
import dev.jfortran.maven.sources.SourceSet;
import dev.jfortran.maven.sources.SystemLibraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a project's settings into its two source sets. */
final class ProjectSources {
    private final ProjectSettings settings;

    ProjectSources(ProjectSettings settings) {
        this.settings = settings;
    }

    SourceSet main() throws IOException {
        PkgConfig packages = PkgConfig.query(settings.pkgConfig(), settings.root());
        SourceSelection.Found found = find(settings.main(), settings.test());
        // An include folder's headers are published, and its stray module files are looked for.
        PathPatterns none = new PathPatterns(List.of());
        found.otherFiles()
                .addAll(find(
                                new SourceSelection(
                                        settings.includeDirectories(), none, new PathPatterns(List.of("**"))),
                                settings.test())
                        .otherFiles());
        return set(
                        settings.name(),
                        found,
                        publishedDirectories(),
                        settings.systemLibraries().followedBy(packages.libraries()))
                .alsoSearching(settings.systemIncludeDirectories())
                .alsoSearching(packages.includeDirectories());
    }

    SourceSet test() throws IOException {
        List<Path> directories = settings.test().directories().stream()
                .filter(Files::isDirectory)
                .toList();
        return set(
                "the tests of " + settings.name(),
                find(settings.test(), settings.main()),
                directories,
                SystemLibraries.NONE);
    }

    /** The patterns of overrides that match no source, so that the arguments which they should add are lost. */
    List<String> idleOverrides() throws IOException {
        List<PathPatterns> overrides = settings.arguments().stream()
                .map(FileArguments::files)
                .filter(files -> !files.isEmpty())
                .toList();
        if (overrides.isEmpty()) {
            return List.of();
        }
        List<String> names = Stream.of(find(settings.main(), settings.test()), find(settings.test(), settings.main()))
                .flatMap(found -> Stream.concat(found.fortran().stream(), found.c().stream()))
                .map(file -> Folders.relativeName(file.sourceDirectory(), file.path()))
                .toList();
        return overrides.stream()
                .flatMap(files -> files.unmatchedBy(names).stream())
                .toList();
    }

    /** The project's own include and source folders, in the order that they are searched. */
    List<Path> publishedDirectories() {
        return Stream.concat(settings.includeDirectories().stream(), settings.main().directories().stream())
                .filter(Files::isDirectory)
                .distinct()
                .toList();
    }

    private SourceSelection.Found find(SourceSelection selection, SourceSelection other) throws IOException {
        Set<Path> avoided = new HashSet<>(other.directories());
        avoided.add(settings.layout().target());
        return selection.find(settings.root(), avoided, settings.arguments());
    }

    private SourceSet set(
            String name, SourceSelection.Found found, List<Path> includeDirectories, SystemLibraries libraries) {
        return new SourceSet(
                name,
                settings.root(),
                found.fortran(),
                found.c(),
                includeDirectories,
                settings.externalModules(),
                found.otherFiles(),
                libraries);
    }
}
