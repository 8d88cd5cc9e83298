package dev.jfortran.maven.compilers;

import java.nio.file.Path;

/**
 * Where one source set's compiled forms lie.
 *
 * @param modules its {@code .mod} and {@code .smod} files
 * @param work all else
 * @param shared whether other projects use them too
 */
public record SetFolders(Path modules, Path work, boolean shared) {
    public Path objects() {
        return work.resolve("objects");
    }

    public Path compileLedger() {
        return work.resolve("compile.state");
    }

    public Path linkLedger() {
        return work.resolve("link.state");
    }
}
