package dev.jfortran.syntax.input;

import dev.jfortran.source.Ranges;

/**
 * One line of normalized text.
 *
 * @param text its bytes, one to a {@code char}, without the line ending
 * @param offset the offset of its first byte
 */
public record Line(String text, int offset) {
    /** The range of the bytes from {@code start} up to {@code end}. */
    public long range(int start, int end) {
        return Ranges.of(offset + start, offset + end);
    }

    /** The range of the line without its indentation. */
    public long range() {
        return range(Characters.skipBlanks(text, 0), text.length());
    }
}
