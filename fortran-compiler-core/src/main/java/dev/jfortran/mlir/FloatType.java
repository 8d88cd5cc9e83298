package dev.jfortran.mlir;

/** A binary floating-point type. */
public enum FloatType implements Type {
    F32(32),
    F64(64),
    F80(80),
    F128(128);

    private final int bits;

    FloatType(int bits) {
        this.bits = bits;
    }

    /** The type with this many significant bytes: 4, 8, 10 or 16. */
    public static FloatType ofBytes(int bytes) {
        return switch (bytes) {
            case 4 -> F32;
            case 8 -> F64;
            case 10 -> F80;
            case 16 -> F128;
            default -> throw new IllegalArgumentException("no float type has " + bytes + " bytes");
        };
    }

    public int bits() {
        return bits;
    }

    @Override
    public void print(StringBuilder out) {
        out.append('f').append(bits);
    }
}
