package dev.jfortran.api.store;

import dev.jfortran.asr.SymbolRef;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Something that is generated as a whole or not at all, and the names that code reaches it by.
 *
 * @param paths the paths of the module entities that it defines; for a separate module procedure,
 *     its interface's
 * @param linkNames its symbols, those of its entries included
 */
public record Definition(SymbolRef ref, Kind kind, List<String> paths, List<String> linkNames) {
    /** What is defined. */
    public enum Kind {
        PROGRAM,
        EXTERNAL_PROCEDURE,
        MODULE_PROCEDURE,
        TYPE,
        VARIABLE,
        BLOCK_DATA
    }

    void write(RecordWriter out) {
        Deque<String> parts = new ArrayDeque<>();
        for (SymbolRef part = ref; part != null; part = part.parent()) {
            parts.addFirst(part.name());
        }
        out.texts(parts).number(kind.ordinal()).texts(paths).texts(linkNames);
    }

    static Definition read(RecordReader in) {
        List<String> parts = in.texts();
        SymbolRef ref = SymbolRef.top(parts.get(0));
        for (String part : parts.subList(1, parts.size())) {
            ref = ref.child(part);
        }
        return new Definition(ref, Kind.values()[in.number()], in.texts(), in.texts());
    }
}
