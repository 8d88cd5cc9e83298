package dev.jfortran.diagnostics;

/** When a warning is shown. */
public enum WarningGroup {
    /** Unless {@code -w} is given. */
    DEFAULT,
    /** Under {@code -Wall}. */
    ALL,
    /** Under a {@code -std=} that names a standard: the code uses an extension. */
    EXTENSION
}
