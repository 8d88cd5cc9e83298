package dev.jfortran.api.analysis;

import dev.jfortran.api.model.AnalysisRequest;
import dev.jfortran.api.model.ModuleId;
import dev.jfortran.api.model.Source;
import dev.jfortran.api.store.CompanionFile;
import dev.jfortran.api.store.ModuleResolver;
import dev.jfortran.api.store.ModuleStore;
import dev.jfortran.api.store.Provenance;
import dev.jfortran.asr.Scopes;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolIndex;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.modfile.Companion;
import dev.jfortran.asr.modfile.ModuleFile;
import dev.jfortran.semantics.Analyzer;
import dev.jfortran.source.SourceMap;
import dev.jfortran.toolchain.Hasher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Writes the module files and companions of a file that has no errors. */
final class OutputWriter {
    private final AnalysisRequest request;
    private final ModuleStore store;
    private final ModuleResolver resolver;
    private final List<Symbol> units;
    private final List<Path> outputs = new ArrayList<>();

    /** The interface hash of each module file that was read or has been written, by its name. */
    private final Map<String, String> interfaces = new TreeMap<>();

    OutputWriter(AnalysisRequest request, ModuleStore store, ModuleResolver resolver, List<Symbol> units) {
        this.request = request;
        this.store = store;
        this.resolver = resolver;
        this.units = units;
        resolver.read().forEach((name, module) -> interfaces.put(name, module.interfaceHash()));
    }

    List<Path> outputs() {
        return outputs;
    }

    void writeModuleFiles() throws IOException {
        for (Symbol unit : units) {
            String fileName = ModuleId.parse(unit.self().name()).fileName();
            if (unit instanceof Symbol.Module module) {
                Map<String, String> required = required(module.uses());
                write(fileName, ModuleFile.encodePublic(module, store.identity(), required));
                String forSubmodules = ModuleResolver.ancestorFile(unit.self().name());
                if (module.hasSubmodules()) {
                    write(forSubmodules, ModuleFile.encodeForSubmodules(module, store.identity(), required));
                } else {
                    Files.deleteIfExists(request.moduleDirectory().resolve(forSubmodules));
                }
            } else if (unit instanceof Symbol.Submodule submodule) {
                Map<String, String> required = required(submodule.uses());
                require(required, ModuleResolver.ancestorFile(submodule.ancestor()));
                if (submodule.parent() != null) {
                    require(required, new ModuleId(submodule.ancestor(), submodule.parent()).fileName());
                }
                write(fileName, ModuleFile.encodeForSubmodules(submodule, store.identity(), required));
            }
        }
    }

    /** The summary comes last, so that one which exists names only companions that do. */
    void writeCompanions(byte[] text, List<Path> includes, SourceMap map) throws IOException {
        Source source = request.source();
        String name = relative(source.root(), source.file());
        Map<String, String> inputs = new HashMap<>();
        inputs.put(name, Hasher.of(text));
        for (Path include : includes) {
            inputs.put(relative(source.root(), include), Hasher.of(Files.readAllBytes(include)));
        }
        Origin origin = new Origin(
                new Provenance(name, inputs, FrontEndOptions.forCodeGeneration(source.options()), interfaces),
                map.toBytes(source.root()),
                Analyzer.withInstances(SymbolIndex.of(units).orElse(resolver)));
        List<Symbol> rest = new ArrayList<>();
        List<String> siblings = new ArrayList<>();
        for (Symbol unit : units) {
            if (Scopes.isModule(unit)) {
                ModuleId id = ModuleId.parse(unit.self().name());
                Path file = request.moduleDirectory().resolve(CompanionFile.fileName(id));
                // Only the module file is asked for names, which include all that the module passes on.
                Symbol code = Scopes.withContents(unit, Scopes.members(unit), List.of());
                write(file, id, List.of(code), List.of(), origin);
                siblings.add(relative(request.summary().resolveSibling(""), file));
            } else {
                rest.add(unit);
            }
        }
        write(request.summary(), null, rest, siblings, origin);
    }

    /** What all companions of one file share. */
    @SuppressWarnings("ArrayRecordComponent") // Never changed and never compared.
    private record Origin(Provenance provenance, byte[] sourceMap, SymbolSource symbols) {}

    private void write(Path file, @Nullable ModuleId id, List<Symbol> content, List<String> siblings, Origin origin)
            throws IOException {
        DefinitionIndex index = new DefinitionIndex(content, origin.symbols);
        String root = relative(file.resolveSibling(""), request.source().root());
        store.write(
                file,
                new CompanionFile(
                        id,
                        origin.provenance,
                        root,
                        siblings,
                        index.definitions(),
                        index.separateInterfaces(),
                        origin.sourceMap,
                        Companion.encode(content, store.identity())));
        outputs.add(file);
    }

    private void write(String fileName, byte[] content) throws IOException {
        Path file = request.moduleDirectory().resolve(fileName);
        interfaces.put(fileName, store.write(file, content).interfaceHash());
        outputs.add(file);
    }

    private Map<String, String> required(List<String> uses) {
        Map<String, String> required = new HashMap<>();
        for (String module : uses) {
            require(required, new ModuleId(module, null).fileName());
        }
        return required;
    }

    /** An intrinsic module has no file, and needs no entry: the compiler's identity covers it. */
    private void require(Map<String, String> required, String fileName) {
        String hash = interfaces.get(fileName);
        if (hash != null) {
            required.put(fileName, hash);
        }
    }

    private static String relative(Path from, Path to) {
        return from.toAbsolutePath()
                .normalize()
                .relativize(to.toAbsolutePath().normalize())
                .toString();
    }
}
