package dev.jfortran.asr;

import java.util.List;

/** Questions about a {@link DataType} that need no symbols. */
public final class DataTypes {
    private DataTypes() {}

    /** The type of an element of an array, or the type itself if it is scalar. */
    public static DataType element(DataType type) {
        if (type instanceof DataType.ArrayType array) {
            return array.element();
        }
        return type instanceof DataType.AssumedRankType array ? array.element() : type;
    }

    /** The rank: 0 for a scalar, and -1 for an assumed rank. */
    public static int rank(DataType type) {
        return type instanceof DataType.AssumedRankType ? -1 : extents(type).size();
    }

    /** The extents, each -1 if it is not constant; none for a scalar or an assumed rank. */
    public static List<Long> extents(DataType type) {
        return type instanceof DataType.ArrayType array ? array.extents() : List.of();
    }

    /** The number of elements: 1 for a scalar, -1 if it is not constant, and at most {@link Long#MAX_VALUE}. */
    public static long constantSize(DataType type) {
        long size = type instanceof DataType.AssumedRankType ? -1 : 1;
        for (long extent : extents(type)) {
            if (extent < 0) {
                return -1;
            }
            size = extent != 0 && size > Long.MAX_VALUE / extent ? Long.MAX_VALUE : size * extent;
        }
        return size;
    }

    /** The type with the same shape and another element type. */
    public static DataType withElement(DataType type, DataType element) {
        if (type instanceof DataType.ArrayType array) {
            return array.withElement(element);
        }
        return type instanceof DataType.AssumedRankType ? new DataType.AssumedRankType(element) : element;
    }

    /** The kind of an intrinsic type or of an array of one, and 0 for any other type. */
    public static int kind(DataType type) {
        DataType element = element(type);
        if (element instanceof DataType.IntegerType integer) {
            return integer.kind();
        } else if (element instanceof DataType.RealType real) {
            return real.kind();
        } else if (element instanceof DataType.ComplexType complex) {
            return complex.kind();
        } else if (element instanceof DataType.LogicalType logical) {
            return logical.kind();
        }
        return element instanceof DataType.CharacterType character ? character.kind() : 0;
    }

    /** Whether the type, or that of its elements, is declared with CLASS. */
    public static boolean isPolymorphic(DataType type) {
        DataType element = element(type);
        return element instanceof DataType.UnlimitedType
                || (element instanceof DataType.DerivedType derived && derived.polymorphic());
    }

    /** The type in words for a message, such as {@code rank-2 array of real(8)}. */
    public static String describe(DataType type) {
        return type.accept(new TypeDescription());
    }
}
