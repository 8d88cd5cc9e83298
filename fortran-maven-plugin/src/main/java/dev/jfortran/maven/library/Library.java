package dev.jfortran.maven.library;

import dev.jfortran.maven.report.BuildFailure;
import dev.jfortran.maven.sources.PkgConfig;
import dev.jfortran.maven.sources.SourceFile;
import dev.jfortran.maven.sources.SourceKind;
import dev.jfortran.maven.sources.SourceSet;
import dev.jfortran.maven.sources.SystemLibraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A Fortran library that Maven has resolved.
 *
 * @param id {@code groupId:artifactId}
 * @param location its jar, or its folder if it is a module of the same reactor
 */
public record Library(String id, String version, Path location, Manifest manifest) {
    /** Empty if the jar or folder is no Fortran library. */
    public static Optional<Library> at(Path location, String id, String version) throws IOException {
        String name = id + ":" + version;
        Optional<byte[]> manifest;
        if (Files.isDirectory(location)) {
            Path file = location.resolve(Manifest.LOCATION);
            manifest = Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
        } else {
            manifest = LibraryJar.manifestIn(location, name);
        }
        return manifest.map(content -> new Library(id, version, location, ManifestReader.read(content, name)));
    }

    public String name() {
        return id + ":" + version;
    }

    /** Its sources, which lie in {@code root}, with its own options and none of its user's. */
    public SourceSet sourceSet(Path root) throws IOException {
        List<SourceFile> fortran = new ArrayList<>();
        List<SourceFile> c = new ArrayList<>();
        for (Manifest.Entry entry : manifest.sources()) {
            Path path = root.resolve(entry.path()).normalize();
            if (!Files.isRegularFile(path)) {
                throw new BuildFailure(
                        "The manifest of " + name() + " lists " + entry.path() + ", which its jar does not hold.");
            }
            (SourceKind.of(path) == SourceKind.C ? c : fortran)
                    .add(new SourceFile(path, entry.path(), root, entry.arguments()));
        }
        PkgConfig packages = PkgConfig.query(manifest.pkgConfig(), root);
        List<Path> includeDirectories = new ArrayList<>();
        manifest.includeDirectories()
                .forEach(directory ->
                        includeDirectories.add(root.resolve(directory).normalize()));
        includeDirectories.addAll(packages.includeDirectories());
        SystemLibraries system =
                new SystemLibraries(manifest.libraries(), List.of(), List.of()).followedBy(packages.libraries());
        return new SourceSet(
                name(),
                root,
                fortran,
                c,
                includeDirectories,
                Set.copyOf(manifest.externalModules()),
                List.of(),
                system);
    }
}
