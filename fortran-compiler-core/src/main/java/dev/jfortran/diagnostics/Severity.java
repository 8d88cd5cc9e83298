package dev.jfortran.diagnostics;

/** How serious a diagnostic is. */
public enum Severity {
    ERROR,
    WARNING,
    NOTE
}
