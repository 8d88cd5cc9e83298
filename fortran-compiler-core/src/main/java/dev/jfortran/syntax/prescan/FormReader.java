package dev.jfortran.syntax.prescan;

import dev.jfortran.syntax.input.Line;

/** The rules of one source form. */
interface FormReader {
    /** Whether the character marks a comment line when it is at this index, after only blanks. */
    boolean marksComment(char c, int index);

    /** Whether a line that starts with the OpenMP sentinel, ending at the index, holds code. */
    boolean isConditionalCode(String text, int index);

    /** The part of the line that counts, in which to look for an INCLUDE line. */
    String significantText(String text);

    /** Takes a line that is neither blank, nor a comment line, nor an INCLUDE line. */
    void code(Line line);

    /** Takes a directive line, whose sentinel ends at the index. */
    void directive(Line line, String sentinel, int index);

    /** Ends the last statement. */
    void finish();
}
