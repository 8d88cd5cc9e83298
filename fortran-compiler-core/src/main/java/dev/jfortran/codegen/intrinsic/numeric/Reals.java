package dev.jfortran.codegen.intrinsic.numeric;

import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.semantics.numeric.Real;
import dev.jfortran.semantics.numeric.RealFormat;

/** Joins the real types of the IR to the exact model of each kind. */
final class Reals {
    private Reals() {}

    static RealFormat format(FloatType type) {
        return RealFormat.ofKind(type.bits() / Byte.SIZE);
    }

    static RealFormat format(Value real) {
        return format((FloatType) real.type());
    }

    static Value constant(Builder b, Real value) {
        return b.constant(FloatAttr.ofBits(FloatType.ofBytes(value.format().kind()), value.bits()));
    }

    static Value isFinite(Builder b, Value x) {
        return b.compare(Comparison.LT, b.abs(x), constant(b, format(x).infinity()));
    }
}
