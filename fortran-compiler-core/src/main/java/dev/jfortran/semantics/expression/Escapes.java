package dev.jfortran.semantics.expression;

import java.util.Arrays;
import java.util.HexFormat;

/** The escapes of {@code -fbackslash}. A backslash that starts none stands for itself. */
public final class Escapes {
    private static final String LETTERS = "abfnrtv0\\";
    private static final String MEANINGS = "\007\b\f\n\r\t\013\0\\";

    /** These are followed by 2, 4 and 8 hexadecimal digits. */
    private static final String NUMERIC = "xuU";

    private Escapes() {}

    /** The codes of the characters that a text stands for. */
    public static int[] expand(String text) {
        int[] codes = new int[text.length()];
        int count = 0;
        int at = 0;
        while (at < text.length()) {
            int code = text.charAt(at++);
            if (code == '\\' && at < text.length()) {
                int letter = LETTERS.indexOf(text.charAt(at));
                int end = endOfNumber(text, at);
                if (letter >= 0) {
                    code = MEANINGS.charAt(letter);
                    at++;
                } else if (end > at) {
                    code = HexFormat.fromHexDigits(text, at + 1, end);
                    at = end;
                }
            }
            codes[count++] = code;
        }
        return Arrays.copyOf(codes, count);
    }

    /** The end of the numeric escape whose letter is at the index, or that index if there is none. */
    private static int endOfNumber(String text, int letter) {
        int form = NUMERIC.indexOf(text.charAt(letter));
        if (form < 0) {
            return letter;
        }
        int end = letter + 1 + (2 << form);
        boolean isComplete =
                end <= text.length() && text.substring(letter + 1, end).chars().allMatch(HexFormat::isHexDigit);
        return isComplete ? end : letter;
    }
}
