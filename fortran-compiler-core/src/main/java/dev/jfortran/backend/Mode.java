package dev.jfortran.backend;

/** What a unit makes of the external definitions in a piece of {@link Code}. Common blocks stay as they are. */
public enum Mode {
    EXPORTED,
    /** Another object may override them, so they are neither inlined nor analysed. */
    WEAK,
    /** Nothing outside the unit refers to them. */
    INTERNAL,
    /** Another unit defines them; the bodies are here only to be inlined. */
    IMPORTED
}
