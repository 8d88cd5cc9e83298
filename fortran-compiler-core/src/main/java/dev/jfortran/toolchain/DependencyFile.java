package dev.jfortran.toolchain;

import java.util.ArrayList;
import java.util.List;

/** Reads the Make rule that {@code clang -MD} writes. */
public final class DependencyFile {
    private DependencyFile() {}

    /** The files after the first colon: the source, then its headers. */
    public static List<String> prerequisites(String rule) {
        String files =
                rule.substring(rule.indexOf(':') + 1).replace("\\\n", " ").strip();
        List<String> names = new ArrayList<>();
        for (String name : files.split("(?<!\\\\)\\s+", -1)) {
            names.add(name.replace("\\ ", " ").replace("\\#", "#").replace("$$", "$"));
        }
        return names;
    }
}
