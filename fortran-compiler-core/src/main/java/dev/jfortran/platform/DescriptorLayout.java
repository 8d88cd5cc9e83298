package dev.jfortran.platform;

/**
 * Byte offsets in a descriptor: a {@code CFI_cdesc_t} as gfortran lays it out, and after its last
 * dimension a pointer to the type record. The field values are in {@link RuntimeConstants}.
 */
public final class DescriptorLayout {
    /** The address of the first element: a pointer. */
    public static final int BASE_ADDRESS = 0;

    /** The size of an element in bytes: 64 bits. */
    public static final int ELEMENT_LENGTH = 8;

    /** The version: 32 bits. */
    public static final int VERSION = 16;

    /** The rank: 8 bits. */
    public static final int RANK = 20;

    /** Pointer, allocatable or other: 8 bits. */
    public static final int ATTRIBUTE = 21;

    /** The type code: 16 bits. */
    public static final int TYPE = 22;

    /** The first dimension. Each has three fields of 64 bits. */
    public static final int DIMENSIONS = 24;

    /** The size of one dimension. */
    public static final int DIMENSION_SIZE = 24;

    /** The alignment of a descriptor. */
    public static final int ALIGNMENT = 8;

    private static final int WORD = 8;

    private DescriptorLayout() {}

    /** The offset of the lower bound of a dimension, counted from 0. */
    public static int lowerBound(int dimension) {
        return DIMENSIONS + dimension * DIMENSION_SIZE;
    }

    /** The offset of the extent of a dimension, counted from 0. */
    public static int extent(int dimension) {
        return lowerBound(dimension) + WORD;
    }

    /** The offset of the stride in bytes of a dimension, counted from 0. */
    public static int byteStride(int dimension) {
        return lowerBound(dimension) + 2 * WORD;
    }

    /** The offset of the pointer to the type record. */
    public static int typeRecord(int rank) {
        return lowerBound(rank);
    }

    /** The size of a descriptor of this rank. */
    public static int size(int rank) {
        return typeRecord(rank) + WORD;
    }

    /** The size of the descriptor of a variable, which has the type record only if it is polymorphic. */
    public static int size(int rank, boolean polymorphic) {
        return polymorphic ? size(rank) : typeRecord(rank);
    }

    /** The code of an intrinsic type, from a category such as {@code RuntimeConstants.TYPE_REAL}. */
    public static int typeCode(int category, int kind) {
        return category + (kind << RuntimeConstants.TYPE_KIND_SHIFT);
    }
}
