package dev.jfortran.mlir;

/** A pair of floating-point numbers. */
public enum ComplexType implements Type {
    C32(FloatType.F32),
    C64(FloatType.F64),
    C80(FloatType.F80),
    C128(FloatType.F128);

    private final FloatType part;

    ComplexType(FloatType part) {
        this.part = part;
    }

    public static ComplexType of(FloatType part) {
        return switch (part) {
            case F32 -> C32;
            case F64 -> C64;
            case F80 -> C80;
            case F128 -> C128;
        };
    }

    public FloatType part() {
        return part;
    }

    @Override
    public void print(StringBuilder out) {
        out.append("complex<f").append(part.bits()).append('>');
    }
}
