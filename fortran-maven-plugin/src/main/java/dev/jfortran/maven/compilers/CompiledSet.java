package dev.jfortran.maven.compilers;

import dev.jfortran.maven.sources.SourceSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * A source set that has been compiled, and is ready to be used and linked.
 *
 * @param cInputs the files that compiling its C read
 */
public record CompiledSet(
        SourceSet set, SetFolders folders, List<CompiledSource> sources, List<Path> cObjects, Set<Path> cInputs) {
    public List<CompiledSource> programs() {
        return sources.stream().filter(each -> each.source().hasMainProgram()).toList();
    }

    /** What all programs may draw on. */
    public List<CompiledSource> librarySources() {
        return sources.stream().filter(each -> !each.source().hasMainProgram()).toList();
    }

    public boolean hasLibraryCode() {
        return !librarySources().isEmpty() || !cObjects.isEmpty();
    }
}
