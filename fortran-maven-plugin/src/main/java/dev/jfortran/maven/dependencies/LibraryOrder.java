package dev.jfortran.maven.dependencies;

import dev.jfortran.maven.library.Library;
import dev.jfortran.maven.report.BuildFailure;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Orders libraries by what their manifests require, and says which others each one may use. */
final class LibraryOrder {
    private LibraryOrder() {}

    /**
     * A library with those that it builds on.
     *
     * @param upstream their ids, innermost first
     */
    record Placement(Library library, List<String> upstream) {}

    /** Every library after those that it requires. */
    static List<Placement> of(List<Library> libraries) {
        Set<String> present = libraries.stream().map(Library::id).collect(Collectors.toSet());
        // A requirement that is absent was excluded, perhaps in favour of another artifact with the same modules. Such
        // a library comes as late as it can, and may use all before it.
        Predicate<Library> complete =
                library -> present.containsAll(library.manifest().requires());
        List<Library> waiting = new ArrayList<>(libraries);
        waiting.sort(Comparator.comparing((Library library) -> !complete.test(library))
                .thenComparing(Library::id));
        Map<String, Placement> placed = new LinkedHashMap<>();
        while (!waiting.isEmpty()) {
            Library next = waiting.stream()
                    .filter(library -> library.manifest().requires().stream()
                            .filter(present::contains)
                            .allMatch(placed::containsKey))
                    .findFirst()
                    .orElseThrow(() -> new BuildFailure("These libraries require each other, in a cycle: "
                            + waiting.stream().map(Library::name).collect(Collectors.joining(", "))));
            waiting.remove(next);
            List<String> upstream = new ArrayList<>(placed.keySet());
            if (complete.test(next)) {
                Set<String> reached = new HashSet<>(next.manifest().requires());
                next.manifest()
                        .requires()
                        .forEach(id -> reached.addAll(
                                Objects.requireNonNull(placed.get(id)).upstream()));
                upstream.retainAll(reached);
            }
            Collections.reverse(upstream);
            placed.put(next.id(), new Placement(next, upstream));
        }
        return List.copyOf(placed.values());
    }
}
