package dev.jfortran.source;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The two source forms of Fortran. */
public enum SourceForm {
    FIXED,
    FREE;

    /** The form that the file's suffix stands for, or null if that is not a Fortran suffix. */
    public static @Nullable SourceForm of(Path file) {
        return switch (suffix(file).toLowerCase(Locale.ROOT)) {
            case "f", "for", "ftn", "f77", "fpp" -> FIXED;
            case "f90", "f95", "f03", "f08", "f18" -> FREE;
            default -> null;
        };
    }

    /** Whether the file's suffix asks for the C preprocessor. */
    public static boolean isPreprocessed(Path file) {
        String suffix = suffix(file);
        return suffix.startsWith("F") || suffix.equals("fpp");
    }

    private static String suffix(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1);
    }
}
