package dev.jfortran.syntax.lex;

import dev.jfortran.syntax.prescan.StatementText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds keywords and type specifications in the text of a statement. */
final class Keywords {
    static final List<String> PREFIXES =
            List.of("pure", "impure", "elemental", "recursive", "non_recursive", "module", "simple");

    /** For each first letter, the longest keywords first. */
    private static final List<List<Keyword>> BY_LETTER = byLetter();

    private Keywords() {}

    /** The keywords that may be at the index, in the order in which to try them. */
    static List<Keyword> candidates(StatementText text, int index) {
        char first = text.at(index);
        return StatementText.isNameStart(first) ? BY_LETTER.get(first - 'a') : List.of();
    }

    /** The keyword of the type specification at the index, or null. */
    static @Nullable Keyword type(StatementText text, int index) {
        for (Keyword keyword : candidates(text, index)) {
            int end = keyword.isType() ? text.afterKeyword(index, keyword.spelling()) : StatementText.NO_MATCH;
            if (end != StatementText.NO_MATCH && (keyword.isIntrinsicType() || text.at(end) == '(')) {
                return keyword;
            }
        }
        return null;
    }

    /** The same, where a name may stand too, so that a longer name must not be taken for a type. */
    static @Nullable Keyword wholeType(StatementText text, int index) {
        Keyword keyword = type(text, index);
        boolean whole = keyword != null
                && keyword != Keyword.BYTE
                && !StatementText.isNamePart(text.at(text.afterKeyword(index, keyword.spelling())));
        return whole ? keyword : null;
    }

    /** Skips {@code (...)}, {@code *8} or {@code *(...)}, if one is at the index. */
    static int afterSelector(StatementText text, int index) {
        int at = text.at(index) == '*' ? text.skipBlank(index + 1) : index;
        if (text.at(at) == '(') {
            return text.afterGroup(at);
        }
        return at == index ? index : text.skipBlank(text.endOfDigits(at));
    }

    /** The prefix of a subprogram at the index, or null. */
    static @Nullable String prefix(StatementText text, int index) {
        for (String prefix : PREFIXES) {
            if (text.afterKeyword(index, prefix) != StatementText.NO_MATCH) {
                return prefix;
            }
        }
        return null;
    }

    /** Every word that a statement may start with. */
    static List<String> firstWords() {
        List<String> words = new ArrayList<>(PREFIXES);
        for (Keyword keyword : Keyword.values()) {
            words.add(keyword.spelling().split(" ")[0]);
            words.add(keyword.spelling().replace(" ", ""));
        }
        return words;
    }

    private static List<List<Keyword>> byLetter() {
        List<List<Keyword>> table = new ArrayList<>();
        for (char letter = 'a'; letter <= 'z'; letter++) {
            table.add(new ArrayList<>());
        }
        for (Keyword keyword : Keyword.values()) {
            if (!keyword.spelling().isEmpty()) {
                List<Keyword> row = table.get(keyword.spelling().charAt(0) - 'a');
                int place = 0;
                while (place < row.size()
                        && row.get(place).spelling().length()
                                > keyword.spelling().length()) {
                    place++;
                }
                row.add(place, keyword);
            }
        }
        return table;
    }
}
