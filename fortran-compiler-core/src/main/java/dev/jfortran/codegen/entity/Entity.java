package dev.jfortran.codegen.entity;

/** The result of lowering an expression. */
public sealed interface Entity permits Scalar, Place, ArrayPlace, ArrayValue, AssumedRank, Indirect {
    /** The type of the entity, or of each of its elements. */
    Element element();

    /** The rank, or -1 if it is assumed. */
    int rank();
}
