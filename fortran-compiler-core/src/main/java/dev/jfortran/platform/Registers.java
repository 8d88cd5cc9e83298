package dev.jfortran.platform;

import java.util.ArrayList;
import java.util.List;

/** Hands out the argument registers of the System V x86-64 ABI, to tell how a structure is passed by value. */
public final class Registers {
    /** The size of one register's piece of a structure. */
    public static final int EIGHTBYTE = 8;

    /** The largest structure that registers can hold. */
    public static final int LARGEST = 2 * EIGHTBYTE;

    private int general = 6;
    private int vector = 8;

    /** A scalar within a structure. A complex number is two. */
    public record Field(long offset, CType type) {}

    /**
     * The scalars, one for each eightbyte, in which a structure of at most {@link #LARGEST} bytes travels. Padding
     * travels with them.
     */
    public static List<CType> pieces(long size, List<Field> fields) {
        if (fields.size() == 1
                && (fields.get(0).type() == CType.F80 || fields.get(0).type() == CType.F128)) {
            return List.of(fields.get(0).type());
        }
        List<CType> pieces = new ArrayList<>();
        for (long start = 0; start < size; start += EIGHTBYTE) {
            boolean hasReal = false;
            boolean hasOther = false;
            for (Field field : fields) {
                if (field.offset() >= start && field.offset() < start + EIGHTBYTE) {
                    boolean isReal = field.type() == CType.F32 || field.type() == CType.F64;
                    hasReal |= isReal;
                    hasOther |= !isReal;
                }
            }
            pieces.add(hasReal && !hasOther ? CType.F64 : CType.I64);
        }
        return pieces;
    }

    /** Takes registers for all of an argument's scalars, or for none if too few are left; tells which. */
    public boolean take(List<CType> scalars) {
        int generalLeft = general;
        int vectorLeft = vector;
        for (CType scalar : scalars) {
            switch (scalar) {
                case F32, F64, F128 -> vectorLeft--;
                case I128 -> generalLeft -= 2;
                case F80, VOID -> {}
                default -> generalLeft--;
            }
        }
        if (generalLeft < 0 || vectorLeft < 0) {
            return false;
        }
        general = generalLeft;
        vector = vectorLeft;
        return true;
    }
}
