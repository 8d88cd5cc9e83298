package dev.jfortran.semantics.query;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.semantics.scope.LanguageOptions;
import java.util.Locale;

/** A type without its parameters and its rank. */
public enum Category {
    INTEGER,
    REAL,
    COMPLEX,
    LOGICAL,
    CHARACTER,
    /** A derived type, CLASS(*) or TYPE(*). */
    DERIVED,
    SYMBOLIC,
    PROCEDURE,
    BOZ,
    /** That of a subroutine's result, an absent argument, and NULL() before it has a context. */
    NONE,
    ERROR;

    public static Category of(Expr expression) {
        return of(expression.type());
    }

    public static Category of(DataType type) {
        DataType element = DataTypes.element(type);
        if (element instanceof DataType.IntegerType) {
            return INTEGER;
        } else if (element instanceof DataType.RealType) {
            return REAL;
        } else if (element instanceof DataType.ComplexType) {
            return COMPLEX;
        } else if (element instanceof DataType.LogicalType) {
            return LOGICAL;
        } else if (element instanceof DataType.CharacterType) {
            return CHARACTER;
        } else if (element instanceof DataType.ProcedureType) {
            return PROCEDURE;
        } else if (element instanceof DataType.SymbolicType) {
            return SYMBOLIC;
        } else if (element instanceof DataType.BozType) {
            return BOZ;
        } else if (element instanceof DataType.NoType) {
            return NONE;
        }
        return element instanceof DataType.ErrorType ? ERROR : DERIVED;
    }

    public boolean isNumeric() {
        return this == INTEGER || this == REAL || this == COMPLEX;
    }

    public boolean isIntrinsic() {
        return isNumeric() || this == LOGICAL || this == CHARACTER;
    }

    /** Whether this intrinsic type has such a kind. */
    public boolean hasKind(long kind) {
        return switch (this) {
            case INTEGER, LOGICAL -> kind == 1 || kind == 2 || kind == 4 || kind == 8 || kind == 16;
            case REAL, COMPLEX -> kind == 4 || kind == 8 || kind == 10 || kind == 16;
            case CHARACTER -> kind == 1 || kind == 4;
            default -> false;
        };
    }

    public int defaultKind(LanguageOptions options) {
        return switch (this) {
            case REAL, COMPLEX -> options.realKind();
            case CHARACTER -> 1;
            default -> options.integerKind();
        };
    }

    /** The scalar intrinsic type of a kind. A character has length 1. */
    public DataType withKind(int kind) {
        return switch (this) {
            case INTEGER -> new DataType.IntegerType(kind);
            case REAL -> new DataType.RealType(kind);
            case COMPLEX -> new DataType.ComplexType(kind);
            case LOGICAL -> new DataType.LogicalType(kind);
            case CHARACTER -> new DataType.CharacterType(kind, 1);
            default -> throw new IllegalStateException(this + " has no kinds");
        };
    }

    public DataType defaultType(LanguageOptions options) {
        return withKind(defaultKind(options));
    }

    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }
}
