package dev.jfortran.maven.compilers;

import dev.jfortran.maven.sources.SourceFile;
import dev.jfortran.maven.sources.SourceSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * A source set that has been compiled, and is ready to be used and linked.
 *
 * @param cObjects one for each of the set's C files, in their order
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

    /** The part that comes from the {@code wanted} files, to be linked in {@code linkFolders}. */
    public CompiledSet only(Predicate<Path> wanted, SetFolders linkFolders) {
        List<SourceFile> c = new ArrayList<>();
        List<Path> objects = new ArrayList<>();
        Set<Path> inputs = new TreeSet<>(cInputs);
        for (int i = 0; i < cObjects.size(); i++) {
            if (wanted.test(set.c().get(i).path())) {
                c.add(set.c().get(i));
                objects.add(cObjects.get(i));
            } else {
                inputs.remove(set.c().get(i).path());
            }
        }
        SourceSet part = new SourceSet(
                set.name(),
                set.root(),
                set.fortran().stream().filter(file -> wanted.test(file.path())).toList(),
                c,
                set.includeDirectories(),
                set.externalModules(),
                set.otherFiles(),
                set.systemLibraries());
        List<CompiledSource> kept = sources.stream()
                .filter(each -> wanted.test(each.source().file().path()))
                .toList();
        return new CompiledSet(part, linkFolders, kept, objects, inputs);
    }

    public boolean hasLibraryCode() {
        return !librarySources().isEmpty() || !cObjects.isEmpty();
    }
}
