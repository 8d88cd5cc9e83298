package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Type;

/** A type whose values designate storage, which may be volatile. */
public sealed interface VariableType extends Type permits RefType, BoxType, ArrayType {
    /** The type of the data, or of one element of it. */
    Type element();

    VariableType withVolatile(boolean isVolatile);

    /** A reference to one element, as volatile as this type. */
    default RefType elementRef() {
        return RefType.of(element(), isVolatile());
    }
}
