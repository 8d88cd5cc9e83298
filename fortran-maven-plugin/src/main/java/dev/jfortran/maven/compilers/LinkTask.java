package dev.jfortran.maven.compilers;

import dev.jfortran.api.model.Target;
import dev.jfortran.maven.sources.SystemLibraries;
import java.nio.file.Path;
import java.util.List;

/**
 * Programs and libraries to be made from compiled sets.
 *
 * @param targets an executable names its main program by {@link CompiledSource#output}
 * @param sets innermost first; the first holds the programs, and is what a library is made of
 */
public record LinkTask(List<Target> targets, List<CompiledSet> sets) {
    public CompiledSet innermost() {
        return sets.get(0);
    }

    public Path root() {
        return innermost().set().root();
    }

    /** What all the sets need from the system, in link order. */
    public SystemLibraries systemLibraries() {
        SystemLibraries all = SystemLibraries.NONE;
        for (CompiledSet each : sets) {
            all = all.followedBy(each.set().systemLibraries());
        }
        return all;
    }

    /** The folders in which the sets' files may have found modules that were compiled elsewhere. */
    public List<Path> searchPath() {
        return sets.stream()
                .map(CompiledSet::set)
                .flatMap(set -> set.fortran().stream().flatMap(file -> set.searchPathOf(file).stream()))
                .distinct()
                .toList();
    }
}
