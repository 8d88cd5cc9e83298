package dev.jfortran.platform;

/** Places members one after another as C does in a struct. Sizes that overflow stay at {@link Long#MAX_VALUE}. */
public final class StructLayout {
    private long end;
    private int alignment = 1;

    /** The first multiple of the alignment that is not below the offset. */
    public static long align(long offset, int alignment) {
        return sum(offset, Math.floorMod(-offset, alignment));
    }

    /** Appends a member and returns its offset. */
    public long add(long memberSize, int memberAlignment) {
        long offset = align(end, memberAlignment);
        end = sum(offset, memberSize);
        alignment = Math.max(alignment, memberAlignment);
        return offset;
    }

    /** The size so far, with the padding at the end. */
    public long size() {
        return align(end, alignment);
    }

    public int alignment() {
        return alignment;
    }

    private static long sum(long offset, long size) {
        return offset > Long.MAX_VALUE - size ? Long.MAX_VALUE : offset + size;
    }
}
