package dev.jfortran.asr.layout;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.platform.DescriptorLayout;
import dev.jfortran.platform.RuntimeConstants;

/** The codes by which descriptors name the types of their elements. */
public final class TypeCodes {
    private TypeCodes() {}

    /** The code of a type, or of its elements. */
    public static int of(DataType type) {
        DataType element = DataTypes.element(type);
        if (element instanceof DataType.DerivedType derived) {
            return ofDerived(derived.definition());
        }
        int kind = DataTypes.kind(element);
        return kind == 0 ? RuntimeConstants.TYPE_OTHER : DescriptorLayout.typeCode(category(element), kind);
    }

    private static int ofDerived(SymbolRef definition) {
        return switch (definition.intrinsicModuleName().equals("iso_c_binding") ? definition.name() : "") {
            case "c_ptr" -> RuntimeConstants.TYPE_C_PTR;
            case "c_funptr" -> RuntimeConstants.TYPE_C_FUNPTR;
            default -> RuntimeConstants.TYPE_STRUCT;
        };
    }

    private static int category(DataType intrinsic) {
        if (intrinsic instanceof DataType.IntegerType) {
            return RuntimeConstants.TYPE_INTEGER;
        } else if (intrinsic instanceof DataType.RealType) {
            return RuntimeConstants.TYPE_REAL;
        } else if (intrinsic instanceof DataType.ComplexType) {
            return RuntimeConstants.TYPE_COMPLEX;
        }
        return intrinsic instanceof DataType.LogicalType
                ? RuntimeConstants.TYPE_LOGICAL
                : RuntimeConstants.TYPE_CHARACTER;
    }
}
