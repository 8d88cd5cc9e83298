package dev.jfortran.api.store;

import dev.jfortran.asr.SymbolRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Something that is generated as a whole or not at all, and the names that code reaches it by.
 *
 * @param alwaysLinked whether it is needed though nothing refers to it: a main program, or what gives a common block its values
 * @param paths the paths of the module entities that it defines; for a separate module procedure,
 *     its interface's
 * @param linkNames its symbols, those of its entries included
 */
public record Definition(
        SymbolRef ref, Kind kind, long range, boolean alwaysLinked, List<String> paths, List<String> linkNames) {
    /** What is defined. */
    public enum Kind {
        PROGRAM,
        EXTERNAL_PROCEDURE,
        MODULE_PROCEDURE,
        TYPE,
        VARIABLE,
        BLOCK_DATA
    }

    /** Whether a key by which code is reached is a path, and not a link name. */
    public static boolean isPath(String key) {
        return key.contains("::");
    }

    void write(RecordWriter out) {
        Deque<String> parts = new ArrayDeque<>();
        for (SymbolRef part = ref; part != null; part = part.parent()) {
            parts.addFirst(part.name());
        }
        out.texts(parts)
                .number(kind.ordinal())
                .range(range)
                .number(alwaysLinked ? 1 : 0)
                .texts(paths)
                .texts(linkNames);
    }

    static Definition read(RecordReader in) {
        List<String> parts = in.texts();
        SymbolRef ref = SymbolRef.top(parts.get(0));
        for (String part : parts.subList(1, parts.size())) {
            ref = ref.child(part);
        }
        return new Definition(ref, Kind.values()[in.number()], in.range(), in.number() != 0, in.texts(), in.texts());
    }
}
