package dev.jfortran.asr.modfile;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a build needs to know of a module file without decoding its symbols.
 *
 * @param name {@code m}, or {@code m@s} for a submodule
 * @param parent the module or submodule that a submodule extends, named in the same way
 * @param required the modules that were read to write the file, with the interface hashes that they had
 * @param interfaceHash covers all else in the file, and so the interfaces of required modules at any depth
 */
public record ModuleFileHeader(
        String name,
        @Nullable String parent,
        boolean hasSubmodules,
        Map<String, String> required,
        String interfaceHash) {

    public ModuleFileHeader {
        required = Collections.unmodifiableMap(new TreeMap<>(required));
    }

    ModuleFileHeader withInterfaceHash(String hash) {
        return new ModuleFileHeader(name, parent, hasSubmodules, required, hash);
    }

    void write(NodeEncoder out) {
        out.writeString(name);
        out.writeOptionalIdentifier(parent);
        out.writeBool(hasSubmodules);
        out.writeCount(required.size());
        for (Map.Entry<String, String> module : required.entrySet()) {
            out.writeString(module.getKey());
            out.writeString(module.getValue());
        }
        out.writeString(interfaceHash);
    }

    static ModuleFileHeader read(NodeDecoder in) {
        String name = in.readString();
        String parent = in.readOptionalIdentifier();
        boolean hasSubmodules = in.readBool();
        SortedMap<String, String> required = new TreeMap<>();
        for (int left = in.readCount(); left > 0; left--) {
            required.put(in.readString(), in.readString());
        }
        return new ModuleFileHeader(name, parent, hasSubmodules, required, in.readString());
    }
}
