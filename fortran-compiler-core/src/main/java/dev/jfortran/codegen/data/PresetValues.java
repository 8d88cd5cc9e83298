package dev.jfortran.codegen.data;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Presets;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import java.math.BigInteger;
import java.util.List;

/** Fills raw variables as their {@link Presets} ask. */
public final class PresetValues {
    private static final long QUIET_BIT = 1L << 51;
    private static final BigInteger SIGNALING_FLOAT = BigInteger.valueOf(0x7FA00000);

    private PresetValues() {}

    public static void fill(Context c, Entity variable) {
        Presets presets = c.module().settings().presets();
        if (presets.zeros()) {
            Builder b = c.builder();
            Value bytes = b.mul(b.size(ArrayEntities.extents(variable)), c.sizeOf(variable.element()));
            b.fill(ArrayEntities.address(c, variable), b.zero(IntegerType.I8), bytes);
        }
        fillByType(c, variable);
    }

    /** As {@link #fill}, for storage that is zero or initialized by default already. */
    public static void fillByType(Context c, Entity variable) {
        Presets presets = c.module().settings().presets();
        if (presets.hasValues() && !variable.element().isPolymorphic()) {
            ArrayEntities.forEach(c, variable, each -> fillScalar(c, (Place) each, presets));
        }
    }

    private static void fillScalar(Context c, Place scalar, Presets presets) {
        Builder b = c.builder();
        Element element = scalar.element();
        DataType type = element.type();
        if (type instanceof DataType.IntegerType && presets.integer() != null) {
            Scalars.store(c, b.convert(b.i64(presets.integer()), c.type(type)), scalar.address());
        } else if (type instanceof DataType.LogicalType && presets.logical() != null) {
            Scalars.store(c, b.bool(presets.logical()), scalar.address());
        } else if ((type instanceof DataType.RealType || type instanceof DataType.ComplexType)
                && presets.real() != null) {
            BigInteger bits = bits(FloatType.ofBytes(DataTypes.kind(type)), presets.real());
            Constant value = type instanceof DataType.RealType
                    ? new Constant.RealValue(bits)
                    : new Constant.ComplexValue(bits, bits);
            // As bytes, since a signaling NaN that passes through a register may become quiet.
            b.copy(scalar.address(), Constants.address(c, type, value), c.sizeOf(element));
        } else if (element.isCharacter() && presets.character() != null) {
            int kind = DataTypes.kind(type);
            Type unit = c.type(new DataType.IntegerType(kind));
            Value code = b.constant(unit, presets.character());
            ArrayEntities.forEachIndex(
                    c,
                    List.of(element.characters()),
                    at -> b.store(code, b.offset(scalar.address(), b.mul(at.get(0), kind), unit)));
        } else if (type instanceof DataType.DerivedType derived && presets.components()) {
            fillComponents(c, scalar, c.symbols().typeDefinition(derived.definition()));
        }
    }

    private static void fillComponents(Context c, Place object, Symbol.TypeDefinition type) {
        if (type.parent() != null) {
            fillByType(c, Parts.parent(c, object, type.parent()));
        }
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            if (component.initial() == null
                    && component.construction() == null
                    && !c.module().layout().isIndirect(component)
                    && !(component.type() instanceof DataType.ProcedureType)) {
                fillByType(c, Parts.component(c, object, component));
            }
        }
    }

    private static BigInteger bits(FloatType type, double value) {
        boolean isSignaling = Double.isNaN(value) && (Double.doubleToRawLongBits(value) & QUIET_BIT) == 0;
        return isSignaling && type == FloatType.F32
                ? SIGNALING_FLOAT
                : new BigInteger(FloatAttr.of(type, value).hex(), 16);
    }
}
