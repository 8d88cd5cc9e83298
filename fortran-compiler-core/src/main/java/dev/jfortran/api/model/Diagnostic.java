package dev.jfortran.api.model;

import java.util.List;

/**
 * An error or warning about the user's input.
 *
 * @param text all of it as shown to users, from {@code FILE:LINE:COLUMN: error: } to the caret
 */
public record Diagnostic(boolean isError, String text) {
    /** An error that has no place in a source file. */
    public static Diagnostic error(String message) {
        return new Diagnostic(true, "error: " + message);
    }

    /** Whether any of {@code diagnostics} is an error. */
    public static boolean anyError(List<Diagnostic> diagnostics) {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.isError) {
                return true;
            }
        }
        return false;
    }
}
