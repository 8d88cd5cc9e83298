package dev.jfortran.mlir;

/** A signless integer type. */
public enum IntegerType implements Type {
    I1(1),
    I8(8),
    I16(16),
    I32(32),
    I64(64),
    I128(128);

    private final int bits;

    IntegerType(int bits) {
        this.bits = bits;
    }

    public static IntegerType ofBytes(int bytes) {
        return switch (bytes) {
            case 1 -> I8;
            case 2 -> I16;
            case 4 -> I32;
            case 8 -> I64;
            case 16 -> I128;
            default -> throw new IllegalArgumentException("no integer type has " + bytes + " bytes");
        };
    }

    public int bits() {
        return bits;
    }

    @Override
    public void print(StringBuilder out) {
        out.append('i').append(bits);
    }
}
