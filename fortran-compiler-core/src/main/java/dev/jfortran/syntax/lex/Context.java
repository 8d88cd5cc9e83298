package dev.jfortran.syntax.lex;

/** Where a statement stands, as far as its classification depends on that. */
public enum Context {
    /** Between program units. */
    FILE,
    /** After CONTAINS or in an interface block, where {@code real function f(x)} is no array. */
    SUBPROGRAMS,
    /** In BLOCK DATA, where {@code end block data} does not end a BLOCK construct named "data". */
    BLOCK_DATA,
    /** Anywhere else. */
    BODY
}
