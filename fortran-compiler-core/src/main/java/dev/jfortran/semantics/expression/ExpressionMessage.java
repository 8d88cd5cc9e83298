package dev.jfortran.semantics.expression;

import dev.jfortran.diagnostics.Message;
import dev.jfortran.diagnostics.WarningGroup;

/** The errors in expressions, designators and assignments. */
enum ExpressionMessage implements Message {
    NO_SUCH_KIND("%s has no kind %d"),
    INTEGER_TOO_BIG("%s is too big for integer(%d)"),
    ESCAPE_TOO_BIG("the character with code %X in hexadecimal needs a constant of kind 4"),
    REAL_TOO_BIG("%s is too big for real(%d)"),
    KIND_WITH_EXPONENT_LETTER("a real constant with a kind must have the exponent letter E"),
    BOZ_TOO_BIG("a BOZ constant may have at most 128 bits"),
    MUST_BE("this must be %s, not %s"),
    NOT_AN_EXPRESSION("%s is not allowed here"),
    NOT_A_VALUE("'%s' is %s, which has no value"),
    PROCEDURE_AS_VALUE("'%s' is a procedure; a reference to a function needs an argument list"),
    WHOLE_ASSUMED_SIZE("the assumed-size array '%s' needs an upper bound in its last dimension"),
    ASSUMED_RANK("the assumed-rank array '%s' may only be an actual argument or the selector of SELECT RANK"),

    ASSUMED_TYPE("the assumed-type variable '%s' may only be an actual argument"),
    SYMBOLIC_CONSTRUCTOR("a symbolic expression is made from one integer or real, or by symbol(name)"),
    BAD_OPERAND("operator %s is not defined for %s"),
    BAD_OPERANDS("operator %s is not defined for %s and %s"),
    USE_EQV("compare logical values with .eqv. or .neqv."),
    OPERANDS_DO_NOT_CONFORM("the operands of %s have shapes %s and %s, which do not conform"),
    ALTERNATIVES_DIFFER(
            "the alternatives of a conditional expression must agree in type, kind and rank, but are %s and %s"),

    CANNOT_CONVERT("%s cannot be converted to %s"),
    CANNOT_ASSIGN("%s cannot be assigned to %s"),
    ASSIGNED_PARAMETER("type parameter '%s' is %s in this value, but %s in the variable"),
    ASSIGNED_SHAPE("an array of shape %s cannot be assigned to one of shape %s"),
    POLYMORPHIC_TARGET("the polymorphic variable '%s' must be allocatable to be assigned to"),
    NOT_A_TARGET("the target of a pointer must have the TARGET or the POINTER attribute"),
    TARGET_VECTOR_SUBSCRIPT("the target of a pointer cannot have a vector subscript"),
    TARGET_TYPE("a pointer to %s cannot point at %s"),
    TARGET_LENGTH("a pointer of length %d cannot point at a string of length %d"),
    TARGET_INTERFACE("'%s' has the wrong interface for this pointer: %s"),
    INITIAL_TARGET("an initial target must be a procedure, or a saved variable with constant subscripts"),

    NOT_AN_ARRAY("'%s' is not an array, a string or a function"),
    SUBSCRIPT_COUNT("'%s' has rank %d, but %d subscripts are given"),
    COSUBSCRIPT_COUNT("'%s' has corank %d, but %d cosubscripts are given"),
    NOT_A_COARRAY("'%s' is not a coarray"),
    KEYWORD_IN_SUBSCRIPT("a subscript cannot have a keyword"),
    OUT_OF_BOUNDS("subscript %d is outside the bounds %d:%d of '%s'"),
    SUBSTRING_OUT_OF_BOUNDS("substring %d:%d is outside a string of length %d"),
    ZERO_STRIDE("a stride must not be zero"),
    BAD_SUBSTRING("a substring is written as (start:end)"),
    NOT_A_STRUCTURE("'%s' is %s, which has no component '%s'"),
    NO_SUCH_COMPONENT("type '%s' has no component or binding '%s'"),
    PRIVATE_MEMBER("'%s' is private to type '%s'"),
    TWO_ARRAY_PARTS("only one part of a designator may be an array"),
    INDIRECT_COMPONENT_OF_ARRAY("the pointer or allocatable component '%s' cannot be taken from an array"),
    PART_OF_RESULT("the result of a function cannot be followed by a subscript or a component"),
    BINDING_NEEDS_CALL("'%s' is a type-bound procedure, so it needs an argument list"),
    NOT_A_PROCEDURE("'%s' is not a procedure"),
    GENERIC_AS_VALUE("the generic '%s' has no specific procedure of that name"),
    STATEMENT_FUNCTION_ARGUMENTS("statement function '%s' takes %d scalar arguments, without keywords"),

    ITEM_TYPE("this item is %s, but the array constructor holds %s"),
    ITEM_LENGTH("this item has length %d, but an earlier one has length %d"),
    GIVE_LENGTH("state the length, as in [character(len=%d) :: ...]"),
    EMPTY_CONSTRUCTOR("an empty array constructor needs a type, as in [integer ::]"),
    ABSTRACT_TYPE("type '%s' is abstract, so it has no constructor"),
    TOO_MANY_COMPONENTS("too many values: type '%s' has %d components"),
    DUPLICATE_COMPONENT("component '%s' is given twice"),
    MISSING_COMPONENT("component '%s' of type '%s' needs a value, as it has no default"),
    COMPONENT_SHAPE("component '%s' has shape %s, but the value has shape %s"),

    ABSTRACT_OBJECT(
            "binding '%s' cannot be called through an object of the abstract type '%s' that is not polymorphic"),
    TRUNCATED_STRING("this string of length %d is cut to length %d", WarningGroup.ALL),
    TRANSFER_RESIZED("TRANSFER gives %d elements here and the variable has %d, which is taken as SIZE"),
    REAL_SUBSCRIPT("a real subscript is an extension, and is truncated"),
    LOGICAL_INTEGER("conversion between integer and logical is an extension"),
    LOSSY_CONVERSION("conversion from %s to %s may change the value", WarningGroup.ALL),
    GNU_INTRINSIC("'%s' is not a standard intrinsic procedure", WarningGroup.EXTENSION);

    private final String format;
    private final WarningGroup group;

    ExpressionMessage(String format) {
        this(format, WarningGroup.DEFAULT);
    }

    ExpressionMessage(String format, WarningGroup group) {
        this.format = format;
        this.group = group;
    }

    @Override
    public String format() {
        return format;
    }

    @Override
    public WarningGroup group() {
        return group;
    }
}
