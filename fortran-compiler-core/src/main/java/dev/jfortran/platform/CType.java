package dev.jfortran.platform;

/** The C types that appear in the prototypes of the runtime's entry points. */
public enum CType {
    VOID,
    I8,
    I16,
    I32,
    I64,
    I128,
    F32,
    F64,
    F80,
    F128,
    POINTER
}
