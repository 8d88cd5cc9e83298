package dev.jfortran.semantics.call;

import dev.jfortran.diagnostics.Message;

/** The errors in references to procedures. */
public enum CallMessage implements Message {
    TOO_MANY_ARGUMENTS("too many arguments: '%s' takes %d"),
    UNKNOWN_KEYWORD("'%s' has no argument named '%s'"),
    DUPLICATE_ARGUMENT("argument '%s' of '%s' is given twice"),
    POSITIONAL_AFTER_KEYWORD("an argument without a keyword cannot follow one with a keyword"),
    MISSING_ARGUMENT("argument '%s' of '%s' is missing"),
    NEEDS_INTERFACE("this argument needs an explicit interface for '%s'"),
    ARGUMENT_MUST_BE("argument '%s' of '%s' must be %s"),
    ARGUMENT_TYPE("argument '%s' of '%s' must be %s, not %s"),
    ARGUMENT_RANK("argument '%s' of '%s' must have rank %d, not %d"),
    ARGUMENT_LENGTH("argument '%s' of '%s' must have length %d, not %d"),
    ARGUMENT_TOO_SHORT("argument '%s' of '%s' has length %d, but the string given has only %d characters"),
    ARGUMENT_TOO_SMALL("argument '%s' of '%s' has %d elements, but the array given has only %d"),
    SEQUENCE_NOT_CONTIGUOUS(
            "'%s' may not be contiguous, so its element is no safe start for array argument '%s' of '%s'"),
    ARGUMENT_INTERFACE("the procedure given for argument '%s' of '%s' has the wrong interface: %s"),
    ARGUMENTS_DO_NOT_CONFORM("the arguments of '%s' have shapes %s and %s, which do not conform"),
    NOT_A_FUNCTION("'%s' is a subroutine, so it must be used with CALL"),
    NOT_A_SUBROUTINE("'%s' is a function, so it cannot be used with CALL"),
    NO_ALTERNATE_RETURNS("'%s' has no alternate returns"),
    ABSTRACT_INTERFACE("'%s' is an abstract interface, not a procedure"),
    NOT_PURE("'%s' is not pure, and only pure procedures may be referenced here"),

    NO_SPECIFIC("no specific procedure of generic '%s' matches the arguments (%s)"),
    SPECIFIC_REJECTED("'%s' does not match: %s"),
    TOO_MANY_CONDITIONAL_ARGUMENTS("a call may have at most %d combinations of conditional arguments"),
    ELEMENTAL_ACTUAL("'%s' is elemental, so it cannot be passed as an argument or pointed at"),

    NOT_A_VARIABLE("%s must be a variable"),
    NAMED_CONSTANT("'%s' is a named constant, so it cannot be changed"),
    INTENT_IN("'%s' is INTENT(IN), so it cannot be changed"),
    UNDEFINABLE_ASSOCIATE("'%s' is associated with something that cannot be changed"),
    VECTOR_SUBSCRIPT("%s cannot have a vector subscript");

    private final String format;

    CallMessage(String format) {
        this.format = format;
    }

    @Override
    public String format() {
        return format;
    }
}
