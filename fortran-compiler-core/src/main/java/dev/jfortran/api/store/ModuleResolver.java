package dev.jfortran.api.store;

import dev.jfortran.api.model.AnalysisRequest;
import dev.jfortran.api.model.ModuleId;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.toolchain.Bundle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The other modules as one source file sees them. It refuses module files that were made from
 * different versions of a module, since they could disagree about its types. Thread-safe.
 */
public final class ModuleResolver implements SymbolSource {
    private final ModuleStore store;
    private final List<Path> path;
    private final Map<String, StoredModule> read = new TreeMap<>();
    private final Map<String, Expectation> expected = new HashMap<>();
    private final Map<String, StoredModule> byRoot = new ConcurrentHashMap<>();

    private record Expectation(String hash, String by) {}

    public ModuleResolver(ModuleStore store, List<Path> path) {
        this.store = store;
        this.path = path;
    }

    /** The folders in which a file's modules are looked for, in order. */
    public static List<Path> pathOf(AnalysisRequest request) {
        Set<Path> path = new LinkedHashSet<>();
        path.add(request.moduleDirectory());
        path.addAll(request.modulePath());
        path.addAll(request.source().options().source().includeDirectories());
        return List.copyOf(path);
    }

    /** The file that submodules read for their ancestor {@code module}. */
    public static String ancestorFile(String module) {
        return module + ".smod";
    }

    /** Reads the module files that {@code source} was analysed with, which must still be the same. */
    public synchronized void require(Map<String, String> interfaces, String source) throws IOException {
        expect(interfaces, source);
        for (String fileName : interfaces.keySet()) {
            if (load(fileName) == null) {
                throw new IOException(source + " needs " + fileName + ", which is in none of the module folders");
            }
        }
    }

    /** The module file of this name, or null if no folder has it. */
    public synchronized @Nullable StoredModule load(String fileName) throws IOException {
        StoredModule module = read.get(fileName);
        Path file = module == null ? ModuleStore.search(fileName, path) : null;
        if (file != null) {
            module = store.module(file);
            check(expected.get(fileName), module);
            expect(module.required(), file.toString());
            read.put(fileName, module);
        }
        return module;
    }

    /** The names of the intrinsic modules, and then of the modules in the folders. */
    public List<String> moduleNames() {
        Set<String> names = new TreeSet<>();
        for (Path folder : path) {
            for (String file : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
                if (file.endsWith(".mod")) {
                    names.add(file.substring(0, file.lastIndexOf('.')));
                }
            }
        }
        return Stream.concat(Bundle.moduleNames().stream(), names.stream()).toList();
    }

    /** A module that the source does not use, and so does not depend on; null if it cannot be read. */
    public @Nullable StoredModule peek(String name) {
        try {
            Path file = ModuleStore.search(new ModuleId(name, null).fileName(), path);
            return file == null ? store.intrinsic(name) : store.module(file);
        } catch (IOException unusable) {
            return null;
        }
    }

    /** The module files read so far, by name. */
    public synchronized Map<String, StoredModule> read() {
        return new TreeMap<>(read);
    }

    @Override
    public @Nullable Symbol find(SymbolRef ref) {
        String root = ref.root().name();
        StoredModule module = byRoot.get(root);
        try {
            if (module == null) {
                String intrinsic = ref.intrinsicModuleName();
                module = intrinsic.isEmpty() ? holderOf(root) : store.intrinsic(intrinsic);
            }
            return module == null ? null : module.content().find(ref);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private synchronized @Nullable StoredModule holderOf(String root) throws IOException {
        String fileName = isKnown(ancestorFile(root))
                ? ancestorFile(root)
                : ModuleId.parse(root).fileName();
        StoredModule module = load(fileName);
        if (module != null) {
            byRoot.put(root, module);
        } else if (expected.containsKey(fileName)) {
            throw new IOException(
                    expected.get(fileName).by + " needs " + fileName + ", which is in none of the module folders");
        }
        return module;
    }

    private boolean isKnown(String fileName) {
        return read.containsKey(fileName) || expected.containsKey(fileName);
    }

    private void expect(Map<String, String> interfaces, String by) throws IOException {
        // A submodule sees more of its ancestor than a user in the same file has seen.
        byRoot.clear();
        for (Map.Entry<String, String> required : interfaces.entrySet()) {
            Expectation expectation = new Expectation(required.getValue(), by);
            Expectation earlier = expected.putIfAbsent(required.getKey(), expectation);
            StoredModule module = read.get(required.getKey());
            if (module == null && earlier != null && !earlier.hash.equals(expectation.hash)) {
                module = load(required.getKey());
            }
            if (module != null) {
                check(expectation, module);
            }
        }
    }

    private static void check(@Nullable Expectation expectation, StoredModule module) throws IOException {
        if (expectation != null && !expectation.hash.equals(module.interfaceHash())) {
            throw new IOException(
                    expectation.by + " was compiled with another version of " + module.file() + "; compile it again");
        }
    }
}
