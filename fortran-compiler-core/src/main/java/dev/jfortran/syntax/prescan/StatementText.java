package dev.jfortran.syntax.prescan;

import dev.jfortran.source.Ranges;
import dev.jfortran.syntax.ast.Label;
import dev.jfortran.syntax.input.Characters;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The characters of one statement, with ways to look ahead in them.
 *
 * <p>Letters are in lower case. Fixed form has no blanks left, and free form one for each run. The
 * contents of character and Hollerith constants are shifted out of the range of bytes, so that no
 * search mistakes them for syntax. Each {@code after} method also skips a blank that follows.
 */
public final class StatementText implements Prescanned {
    /** What {@link #at} gives past the last character. */
    public static final char END = 0xFFFF;

    /** What {@link #afterKeyword} gives when the keyword is not there. */
    public static final int NO_MATCH = -1;

    /** Added to each byte inside a constant. */
    static final char QUOTED = 0x100;

    private final @Nullable Label label;
    private final char[] chars;
    private final int[] offsets;
    private final boolean fixedForm;

    StatementText(@Nullable Label label, char[] chars, int[] offsets, boolean fixedForm) {
        this.label = label;
        this.chars = chars;
        this.offsets = offsets;
        this.fixedForm = fixedForm;
    }

    public static boolean isQuoted(char c) {
        return c >= QUOTED && c != END;
    }

    public static boolean isNameStart(char c) {
        return c >= 'a' && c <= 'z';
    }

    public static boolean isNamePart(char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '$';
    }

    public @Nullable Label label() {
        return label;
    }

    public boolean isFixedForm() {
        return fixedForm;
    }

    public int length() {
        return chars.length;
    }

    public char at(int index) {
        return index < chars.length ? chars[index] : END;
    }

    @Override
    public long range() {
        return range(0, chars.length);
    }

    /** The range of the characters from {@code start} up to {@code end}, less a final blank. */
    public long range(int start, int end) {
        if (start >= chars.length) {
            int past = offsets[chars.length - 1] + 1;
            return Ranges.of(past, past + 1);
        }
        return Ranges.of(offsets[start], offsets[Math.max(start, trim(start, end) - 1)] + 1);
    }

    /** The bytes from {@code start} up to {@code end}, less a final blank. */
    public String bytes(int start, int end) {
        return bytes(chars, start, trim(start, end));
    }

    /** The same as {@link #bytes}, for text that is likely to recur. */
    public String word(int start, int end, Words words) {
        return words.of(chars, start, trim(start, end));
    }

    static String bytes(char[] chars, int start, int end) {
        byte[] bytes = new byte[end - start];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) chars[start + i];
        }
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    /** The characters from {@code start} up to {@code end}, less a final blank, as a statement of their own. */
    public StatementText part(int start, int end) {
        int stop = trim(start, end);
        return new StatementText(
                null, Arrays.copyOfRange(chars, start, stop), Arrays.copyOfRange(offsets, start, stop), fixedForm);
    }

    /** This text with more around it, which has the places of its first and last characters. */
    public StatementText between(String prefix, String suffix) {
        char[] all = (prefix + String.valueOf(chars) + suffix).toCharArray();
        int[] places = new int[all.length];
        Arrays.setAll(places, i -> offsets[Math.max(0, Math.min(i - prefix.length(), offsets.length - 1))]);
        return new StatementText(null, all, places, fixedForm);
    }

    private int trim(int start, int end) {
        return end > start && chars[end - 1] == ' ' ? end - 1 : end;
    }

    /** Whether the source has something, such as blanks, between this character and the one before. */
    public boolean hasGapBefore(int index) {
        return offsets[index] != offsets[index - 1] + 1;
    }

    public int skipBlank(int index) {
        return index < chars.length && chars[index] == ' ' ? index + 1 : index;
    }

    /** The end of the name at the index, before any blank; the index itself if no name is there. */
    public int endOfName(int index) {
        int end = index;
        if (isNameStart(at(index))) {
            while (end < chars.length && isNamePart(chars[end])) {
                end++;
            }
        }
        return end;
    }

    public int endOfDigits(int index) {
        int end = index;
        while (Characters.isDigit(at(end))) {
            end++;
        }
        return end;
    }

    public int afterName(int index) {
        return skipBlank(endOfName(index));
    }

    /** Skips the parentheses or brackets that open at the index, or to the end if they never close. */
    public int afterGroup(int index) {
        int depth = 0;
        for (int i = index; i < chars.length; i++) {
            char c = chars[i];
            if (c == '(' || c == '[') {
                depth++;
            } else if ((c == ')' || c == ']') && --depth == 0) {
                return skipBlank(i + 1);
            }
        }
        return chars.length;
    }

    /**
     * Skips a keyword, in which a blank is optional, or gives {@link #NO_MATCH}. In free form the
     * keyword must not run on into a name.
     */
    public int afterKeyword(int index, String keyword) {
        int at = index;
        for (int i = 0; i < keyword.length(); i++) {
            char c = keyword.charAt(i);
            if (c == ' ') {
                at = skipBlank(at);
            } else if (at(at++) != c) {
                return NO_MATCH;
            }
        }
        return !fixedForm && isNamePart(at(at)) ? NO_MATCH : skipBlank(at);
    }

    /** Whether the keyword is at the index, with {@code next} right after it. */
    public boolean hasKeyword(int index, String keyword, char next) {
        int end = afterKeyword(index, keyword);
        return end != NO_MATCH && at(end) == next;
    }

    public boolean hasDoubleColon(int index) {
        return at(index) == ':' && at(index + 1) == ':';
    }

    /** Whether the index holds {@code =}, and neither {@code ==} nor {@code =>}. */
    public boolean hasEquals(int index) {
        return at(index) == '=' && at(index + 1) != '=' && at(index + 1) != '>';
    }

    /** The first {@code c} from the index on that no parentheses enclose, or the length. */
    public int findOutsideGroups(int index, char c) {
        int at = index;
        while (at < chars.length && chars[at] != c) {
            at = chars[at] == '(' || chars[at] == '[' ? afterGroup(at) : at + 1;
        }
        return at;
    }
}
