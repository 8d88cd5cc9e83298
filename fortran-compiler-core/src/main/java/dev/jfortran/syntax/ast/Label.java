package dev.jfortran.syntax.ast;

/** A statement label, or a reference to one. */
public record Label(long range, int value) implements Node {
    /** What {@link #valueOf} gives for digits that are no label. */
    public static final int INVALID = 0;

    private static final int MAX_DIGITS = 5;

    /** The label that the digits spell: one to five of them, not all zero. */
    public static int valueOf(String digits) {
        return digits.length() > MAX_DIGITS ? INVALID : Integer.parseInt(digits);
    }
}
