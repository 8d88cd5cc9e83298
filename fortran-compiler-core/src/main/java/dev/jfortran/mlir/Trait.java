package dev.jfortran.mlir;

/** A structural property shared by all operations of one kind. */
public enum Trait {
    /** Ends a block. */
    TERMINATOR,
    /** The blocks of its regions need no terminator. */
    NO_TERMINATOR,
    /** Its regions use no value defined outside. */
    ISOLATED
}
