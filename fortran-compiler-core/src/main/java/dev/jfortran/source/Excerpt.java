package dev.jfortran.source;

/**
 * A position with the source line that holds it.
 *
 * @param line the line's text, or empty if the file is not at hand
 * @param start the index in {@code line} of the first marked character
 * @param length how many characters are marked, at least 1
 */
public record Excerpt(Position position, String line, int start, int length) {
    /** A position whose line is not shown. */
    public static Excerpt of(Position position) {
        return new Excerpt(position, "", 0, 1);
    }
}
