package dev.jfortran.maven.report;

/** A number with its noun, for messages. */
public final class Quantity {
    private Quantity() {}

    /** "1 file" or "2 files". */
    public static String of(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
