package dev.jfortran.backend.llvm.dwarf;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Joins the debug information of a unit's functions and globals, and numbers the nodes that they use. */
public final class CompileUnit {
    private final int firstNumber;
    private final Map<String, String> definitions = new HashMap<>();
    private final Set<Nodes> added = new HashSet<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> used = new ArrayList<>();
    private final Set<String> globals = new LinkedHashSet<>();
    private @Nullable String file;

    public CompileUnit(int firstNumber) {
        this.firstNumber = firstNumber;
    }

    /** Appends the text of a function. */
    public void appendFunction(String text, DebugEntity entity, StringBuilder out) {
        add(entity);
        resolve(text, out);
    }

    /** Appends what ends the definition of a global. */
    public void appendAttachments(DebugEntity entity, StringBuilder out) {
        add(entity);
        for (String variable : entity.globals()) {
            resolve(variable, out.append(", !dbg "));
        }
    }

    private void add(DebugEntity entity) {
        if (added.add(entity.nodes())) {
            entity.nodes().definitions().forEach(definitions::putIfAbsent);
        }
        globals.addAll(entity.globals());
        file = file == null ? entity.file() : file;
    }

    /** Appends the nodes, if there are any. */
    public void finish(StringBuilder out) {
        if (file == null) {
            return;
        }
        definitions.put(
                Nodes.UNIT_KEY,
                "distinct !DICompileUnit(language: DW_LANG_Fortran95, producer: \"jfortran\", emissionKind: FullDebug, "
                        + "nameTableKind: None, file: " + file + ", globals: !{" + String.join(", ", globals) + "})");
        definitions.put("format", "!{i32 2, !\"Debug Info Version\", i32 3}");
        definitions.put("version", "!{i32 7, !\"Dwarf Version\", i32 4}");
        resolve(
                "!llvm.dbg.cu = !{" + Nodes.UNIT + "}\n!llvm.module.flags = !{" + Nodes.reference("format") + ", "
                        + Nodes.reference("version") + "}\n",
                out);
        for (int i = 0; i < used.size(); i++) {
            resolve(
                    requireNonNull(definitions.get(used.get(i))),
                    out.append('!').append(firstNumber + i).append(" = "));
            out.append('\n');
        }
    }

    private void resolve(String text, StringBuilder out) {
        int done = 0;
        for (int open = text.indexOf(Nodes.MARK); open >= 0; open = text.indexOf(Nodes.MARK, done)) {
            int close = text.indexOf(Nodes.MARK, open + 1);
            out.append(text, done, open).append(number(text.substring(open + 1, close)));
            done = close + 1;
        }
        out.append(text, done, text.length());
    }

    private int number(String key) {
        return numbers.computeIfAbsent(key, unused -> {
            used.add(key);
            return firstNumber + used.size() - 1;
        });
    }
}
