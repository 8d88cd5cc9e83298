package dev.jfortran.codegen.check;

/** The groups of run-time checks. */
public enum Check {
    /** Subscripts, substrings, conformance of shapes and sizes of arguments. */
    BOUNDS,
    /** Data that is unallocated, disassociated or absent. */
    POINTER,
    /** A DO step or an integer divisor of zero. */
    DO
}
