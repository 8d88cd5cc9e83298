package dev.jfortran.backend.c;

import java.util.function.BinaryOperator;

/**
 * Leaves the name in a direct call open until the unit is known. C allows one type for a function in a translation
 * unit, whereas callers with implicit interfaces may each assume another.
 */
final class Callees {
    private static final char MARK = '\u0001';

    private Callees() {}

    static String mark(String symbol, Prototype assumed) {
        return MARK + symbol + MARK + assumed.pointer() + MARK;
    }

    /** Replaces each mark by what {@code spelling} makes of its symbol and the pointer type that it assumes. */
    static void resolve(String text, BinaryOperator<String> spelling, StringBuilder out) {
        int done = 0;
        for (int start = text.indexOf(MARK); start >= 0; start = text.indexOf(MARK, done)) {
            int middle = text.indexOf(MARK, start + 1);
            int end = text.indexOf(MARK, middle + 1);
            out.append(text, done, start)
                    .append(spelling.apply(text.substring(start + 1, middle), text.substring(middle + 1, end)));
            done = end + 1;
        }
        out.append(text, done, text.length());
    }
}
