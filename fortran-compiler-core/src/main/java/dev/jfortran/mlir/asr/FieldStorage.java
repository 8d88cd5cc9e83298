package dev.jfortran.mlir.asr;

/** How an operation holds a field. Omitted fields are in no schema. */
public enum FieldStorage {
    ATTRIBUTE,
    TYPE_ATTRIBUTE,
    RESULT_TYPE,
    OPERAND,
    OPTIONAL_OPERAND,
    VARIADIC_OPERANDS,
    REGION,
    OPTIONAL_REGION,
    SYMBOL_REFERENCE,
    SYMBOL_REFERENCE_ARRAY;

    boolean isOperand() {
        return this == OPERAND || this == OPTIONAL_OPERAND || this == VARIADIC_OPERANDS;
    }

    boolean isRegion() {
        return this == REGION || this == OPTIONAL_REGION;
    }
}
