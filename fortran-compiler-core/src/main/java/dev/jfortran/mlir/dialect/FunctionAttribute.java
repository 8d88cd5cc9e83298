package dev.jfortran.mlir.dialect;

/** A fact about a function. */
public enum FunctionAttribute {
    NORETURN,
    COLD,
    /** It is called once, when the program or the library that holds it is loaded. */
    CONSTRUCTOR,
    /** It returns, and neither reads nor writes memory. */
    READNONE,
    /** It returns, and writes no memory. */
    READONLY,
    /** It reaches no variable of the program but through its arguments. */
    SELF_CONTAINED,
    /** As {@link #SELF_CONTAINED}, and it follows no address that it finds through them. */
    SHALLOW,
    /** It changes no variable of the program, and gives its result in registers. */
    PURE,
    /** It stops the program or does nothing, and its arguments alone decide which. */
    CHECK,
    /** Its result aliases nothing else. */
    MALLOC,
    /** Its result is never null. */
    NONNULL
}
