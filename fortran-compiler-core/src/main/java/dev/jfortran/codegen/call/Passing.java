package dev.jfortran.codegen.call;

/** The ways in which an argument or a function result is passed. */
public enum Passing {
    /**
     * The address of the data, contiguous if it is an array. The record of the dynamic type follows if it is
     * polymorphic, and then the size if it is unlimited polymorphic.
     */
    ADDRESS,
    /** A number, a logical or the address of a procedure. */
    VALUE,
    /** The bytes of a structure or of one character, in registers. */
    PIECES,
    /** The bytes of a structure, on the stack. */
    STACK,
    /** The address of the data, which LLVM can be told aliases nothing, and then a descriptor. */
    ASSUMED_SHAPE,
    /** A descriptor alone: for assumed rank, and where C expects one. */
    DESCRIPTOR,
    /** The address of a pointer or an allocatable. */
    INDIRECT
}
