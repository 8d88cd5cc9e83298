package dev.jfortran.backend.c;

import dev.jfortran.mlir.IrModule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Chooses the names within one function, and knows which names C and the generated helpers keep for themselves. */
public final class Identifiers {
    private static final Set<String> RESERVED = Set.of("""
        alignas alignof asm auto bool break case char const constexpr continue default do double else enum extern false
        float for goto if inline int linux long nullptr offsetof register restrict return short signed sizeof static
        static_assert struct switch thread_local true typedef typeof typeof_unqual union unix unreachable unsigned void
        volatile while NULL procedure stub_link copy_bytes copy_volatile fill_bytes fill_volatile as_procedure
        """.strip().split("\\s+"));

    /** The endings of the names of the standard headers' types, and of the helpers and types made for each type. */
    private static final List<String> RESERVED_ENDINGS = List.of(
            "_t",
            "_i1",
            "_i8",
            "_i16",
            "_i32",
            "_i64",
            "_i128",
            "_f32",
            "_f64",
            "_f80",
            "_f128",
            "_c32",
            "_c64",
            "_c80",
            "_c128",
            "_address",
            "_procedure");

    private final IrModule module;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> counts = new HashMap<>();

    Identifiers(IrModule module) {
        this.module = module;
    }

    /** A name like {@code hint} that hides nothing. */
    String fresh(String hint) {
        String base = legal(hint.isEmpty() ? "t" : hint);
        String name = base;
        if (hint.isEmpty() || !isFree(name)) {
            do {
                name = base + (hint.isEmpty() ? "" : "_") + counts.merge(base, 1, Integer::sum);
            } while (!isFree(name));
        }
        taken.add(name);
        return name;
    }

    private boolean isFree(String name) {
        return !taken.contains(name) && !isReserved(name) && !CLibrary.knows(name) && module.lookup(name) == null;
    }

    /** The identifier for a link name, which is that name unless C forbids it. */
    public static String of(String symbol) {
        String name = legal(symbol);
        return isReserved(name) ? name + "_F" : name;
    }

    private static boolean isReserved(String name) {
        if (RESERVED.contains(name)) {
            return true;
        }
        int last = name.lastIndexOf('_');
        return last > 0 && RESERVED_ENDINGS.contains(name.substring(last)) && isOurs(name, last);
    }

    private static boolean isOurs(String name, int last) {
        String stem = name.substring(0, name.indexOf('_'));
        return name.endsWith("_t") ? name.indexOf('_') == last && isStandardType(stem) : Helpers.STEMS.contains(stem);
    }

    private static boolean isStandardType(String stem) {
        return stem.startsWith("int")
                || stem.startsWith("uint")
                || stem.equals("size")
                || stem.equals("ptrdiff")
                || stem.equals("wchar");
    }

    private static String legal(String text) {
        StringBuilder name = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            boolean isLegal = letter < 128 && (Character.isLetter(letter) || (i > 0 && Character.isDigit(letter)));
            name.append(isLegal || letter == '$' ? letter : '_');
        }
        return name.toString();
    }

    static boolean isPart(char letter) {
        return Character.isLetterOrDigit(letter) || letter == '_' || letter == '$';
    }
}
