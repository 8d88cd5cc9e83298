package dev.jfortran.maven.graph;

import dev.jfortran.api.model.ModuleId;
import dev.jfortran.api.model.ScanResult;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;

/** The files of one source set in compile order, with the provider of every module that they can see. */
public final class ModuleGraph {
    private final String set;
    private final Map<ModuleId, Provider> providers = new HashMap<>();
    private final List<ScannedSource> order;

    /**
     * Builds the graph, or fails with every missing and duplicate module, or with a cycle.
     *
     * @param programSources for each program, the files that are linked into it alone
     * @param upstream the files of the sets that this one builds on
     * @param supplied whether the compiler or the system can meet a requirement that no source meets
     */
    public ModuleGraph(
            String set,
            Path moduleDirectory,
            List<ScannedSource> sources,
            List<List<Path>> programSources,
            List<Provider> upstream,
            BiPredicate<ScannedSource, ScanResult.Requirement> supplied) {
        this.set = set;
        List<String> problems = new ArrayList<>();
        for (Provider provider : upstream) {
            add(provider, problems);
        }
        for (ScannedSource source : sources) {
            add(new Provider(source, set, moduleDirectory), problems);
        }
        List<ScannedSource> common = new ArrayList<>(sources);
        for (List<Path> files : programSources) {
            List<ScannedSource> own = sources.stream()
                    .filter(source -> files.contains(source.file().path()))
                    .toList();
            findDuplicateExternals(own, problems);
            common.removeAll(own);
        }
        findDuplicateExternals(common, problems);
        List<String> lacking = new ArrayList<>();
        for (ScannedSource source : sources) {
            for (ScanResult.Requirement requirement : source.requires()) {
                if (!providers.containsKey(requirement.id()) && !supplied.test(source, requirement)) {
                    problems.add(MissingModule.describe(source, requirement, providers.keySet(), sources));
                    lacking.add(source.name());
                }
            }
        }
        if (!problems.isEmpty()) {
            throw new SourceFailure(String.join("\n", problems), sources, lacking);
        }
        order = CompileOrder.of(sources, this::prerequisites);
    }

    /** Every file after those that it needs. */
    public List<ScannedSource> order() {
        return order;
    }

    /** The modules and submodules that sources define, upstream ones included. */
    public Set<ModuleId> modules() {
        return Collections.unmodifiableSet(providers.keySet());
    }

    /** Empty for a module of the compiler's or the system's. */
    public Optional<Provider> provider(ModuleId module) {
        return Optional.ofNullable(providers.get(module));
    }

    /** Whether {@code provider} belongs to this set rather than an upstream one. */
    public boolean owns(Provider provider) {
        return provider.set().equals(set);
    }

    /** The files of this set whose interfaces {@code source} needs. */
    public List<ScannedSource> prerequisites(ScannedSource source) {
        List<ScannedSource> result = new ArrayList<>();
        for (ScanResult.Requirement requirement : source.requires()) {
            Provider provider = providers.get(requirement.id());
            if (provider != null && owns(provider)) {
                result.add(provider.source());
            }
        }
        return result;
    }

    /** The modules that {@code source} requires, and with {@code indirect} also those that they require. */
    public Set<ModuleId> requiredBy(ScannedSource source, boolean indirect) {
        Set<ModuleId> required = new TreeSet<>();
        Deque<ScannedSource> pending = new ArrayDeque<>(List.of(source));
        while (!pending.isEmpty()) {
            for (ScanResult.Requirement requirement : pending.remove().requires()) {
                if (required.add(requirement.id()) && indirect) {
                    provider(requirement.id()).ifPresent(provider -> pending.add(provider.source()));
                }
            }
        }
        return required;
    }

    /** "module m" or "submodule s of m". */
    static String describe(ModuleId id) {
        return id.submodule() == null
                ? "module '" + id.module() + "'"
                : "submodule '" + id.submodule() + "' of '" + id.module() + "'";
    }

    private void add(Provider provider, List<String> problems) {
        // What shares a file with a main program belongs to that program alone.
        if (provider.source().hasMainProgram()) {
            return;
        }
        for (ModuleId id : provider.source().provides()) {
            Provider earlier = providers.putIfAbsent(id, provider);
            if (earlier != null) {
                problems.add("The " + describe(id) + " is defined twice: in " + earlier + ", and in " + provider + ".");
            }
        }
    }

    /** Within one level there is no "further out", so neither definition could win. */
    private static void findDuplicateExternals(List<ScannedSource> sources, List<String> problems) {
        Map<String, String> definers = new HashMap<>();
        for (ScannedSource source : sources) {
            for (String external : source.hasMainProgram() ? List.<String>of() : source.externals()) {
                String earlier = definers.putIfAbsent(external, source.name());
                if (earlier != null && !earlier.equals(source.name())) {
                    problems.add("The external procedure '" + external + "' is defined twice: in " + earlier
                            + ", and in " + source.name() + ".");
                }
            }
        }
    }
}
