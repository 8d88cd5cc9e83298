package dev.jfortran.api.reach;

import dev.jfortran.api.store.Definition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The code of one scope, or of one main program's file, by the names that reach it. */
public final class Layer {
    private final String name;
    private final Path objectDirectory;
    private final List<Member> members = new ArrayList<>();
    private final Map<String, List<Member>> providers = new HashMap<>();
    private final Map<String, String> separateInterfaces = new HashMap<>();
    private final Set<Path> moduleDirectories = new LinkedHashSet<>();
    private final Set<String> foreignDefinitions = new HashSet<>();

    /** An empty layer whose generated code is kept in {@code objectDirectory}. */
    public Layer(String name, Path objectDirectory) {
        this.name = name;
        this.objectDirectory = objectDirectory;
    }

    public String name() {
        return name;
    }

    public Path objectDirectory() {
        return objectDirectory;
    }

    public List<Member> members() {
        return members;
    }

    /** Adds the definitions of a companion, but for those whose link names are in {@code supplied}. */
    public void add(Part part, Set<String> supplied) {
        separateInterfaces.putAll(part.companion().separateInterfaces());
        for (Definition definition : part.companion().definitions()) {
            if (Collections.disjoint(supplied, definition.linkNames())) {
                Member member = new Member(this, part, definition);
                members.add(member);
                provide(definition.paths(), member);
                provide(definition.linkNames(), member);
            }
        }
    }

    /** Notes a folder that holds module files of this layer. */
    public void addModuleDirectory(Path directory) {
        moduleDirectories.add(directory);
    }

    /** Notes link names that objects or libraries define; they override the layers further out. */
    public void addForeignDefinitions(Set<String> names) {
        foreignDefinitions.addAll(names);
    }

    /** The path of the separate module procedure that is declared here with this link name. */
    public @Nullable String separateInterface(String linkName) {
        return separateInterfaces.get(linkName);
    }

    Set<Path> moduleDirectories() {
        return moduleDirectories;
    }

    List<Member> providers(String key) {
        return providers.getOrDefault(key, List.of());
    }

    boolean definesForeign(String linkName) {
        return foreignDefinitions.contains(linkName);
    }

    private void provide(List<String> keys, Member member) {
        for (String key : keys) {
            providers.computeIfAbsent(key, unused -> new ArrayList<>(1)).add(member);
        }
    }
}
