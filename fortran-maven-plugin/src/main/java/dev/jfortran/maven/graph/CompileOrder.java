package dev.jfortran.maven.graph;

import dev.jfortran.api.model.ModuleId;
import dev.jfortran.api.model.ScanResult;
import dev.jfortran.maven.report.BuildFailure;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Sorts files so that each follows those that it needs. It does not recurse, as chains of modules can be long. */
final class CompileOrder {
    private CompileOrder() {}

    /** A file on the path being followed, and its prerequisites that are still to be visited. */
    private record Visit(ScannedSource source, Deque<ScannedSource> remaining) {}

    static List<ScannedSource> of(
            List<ScannedSource> sources, Function<ScannedSource, List<ScannedSource>> prerequisites) {
        Map<String, ScannedSource> done = new LinkedHashMap<>();
        Set<String> entered = new HashSet<>();
        Deque<Visit> path = new ArrayDeque<>();
        Deque<ScannedSource> roots = new ArrayDeque<>(sources);
        while (!roots.isEmpty() || !path.isEmpty()) {
            ScannedSource next = (path.isEmpty() ? roots : path.getLast().remaining()).poll();
            if (next == null) {
                ScannedSource finished = path.removeLast().source();
                done.put(finished.name(), finished);
            } else if (entered.add(next.name())) {
                path.addLast(new Visit(next, new ArrayDeque<>(prerequisites.apply(next))));
            } else if (!done.containsKey(next.name())) {
                throw cycle(path, next);
            }
        }
        return List.copyOf(done.values());
    }

    private static BuildFailure cycle(Deque<Visit> path, ScannedSource start) {
        List<ScannedSource> cycle = path.stream()
                .map(Visit::source)
                .dropWhile(source -> !source.name().equals(start.name()))
                .toList();
        StringBuilder message = new StringBuilder("These files need each other's modules, in a cycle:");
        for (int i = 0; i < cycle.size(); i++) {
            ScannedSource needed = cycle.get((i + 1) % cycle.size());
            ModuleId link = cycle.get(i).requires().stream()
                    .map(ScanResult.Requirement::id)
                    .filter(needed.provides()::contains)
                    .findFirst()
                    .orElseThrow();
            message.append(
                    "\n  " + cycle.get(i).name() + " needs " + ModuleGraph.describe(link) + " from " + needed.name());
        }
        return new BuildFailure(message.toString());
    }
}
