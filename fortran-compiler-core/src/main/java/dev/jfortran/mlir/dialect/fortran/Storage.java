package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.ComplexType;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.platform.ScalarLayout;

/** How values of each type are held in memory. */
public final class Storage {
    /** An alignment that suits every type. */
    public static final int MAX_ALIGNMENT = 16;

    private Storage() {}

    public static boolean isAddress(Type type) {
        return type instanceof RefType || type instanceof BoxType || type == ProcedureType.ADDRESS;
    }

    /** The distance in bytes between the elements of an array of this type. */
    public static long size(Type type) {
        if (type instanceof RecordType record) {
            return record.size();
        }
        return (type instanceof ComplexType ? 2L : 1L) * alignment(type);
    }

    public static int alignment(Type type) {
        if (type instanceof IntegerType integer) {
            return Math.max(1, integer.bits() / 8);
        } else if (type instanceof FloatType real) {
            return ScalarLayout.size(real.bits() / 8);
        } else if (type instanceof ComplexType complex) {
            return alignment(complex.part());
        } else if (type instanceof RecordType record) {
            return record.alignment();
        } else if (isAddress(type)) {
            return ScalarLayout.ADDRESS;
        }
        throw new IllegalArgumentException(type.text() + " is never in memory");
    }
}
