package dev.jfortran.generator.asdl;

import java.util.Locale;

/** The ways in which an operation can hold a field. */
enum Storage {
    ATTRIBUTE,
    TYPE_ATTRIBUTE,
    RESULT_TYPE,
    OPERAND,
    OPTIONAL_OPERAND,
    VARIADIC_OPERANDS,
    REGION,
    OPTIONAL_REGION,
    SYMBOL_REFERENCE,
    SYMBOL_REFERENCE_ARRAY,
    OMITTED;

    /** The word for it in the policy. */
    String spelling() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    boolean isOperand() {
        return this == OPERAND || this == OPTIONAL_OPERAND || this == VARIADIC_OPERANDS;
    }

    boolean isRegion() {
        return this == REGION || this == OPTIONAL_REGION;
    }
}
