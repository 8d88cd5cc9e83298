package dev.jfortran.syntax.errors;

import dev.jfortran.diagnostics.Message;

/** What can be wrong within one statement. */
public enum StatementMessage implements Message {
    UNRECOGNIZED("this is neither an assignment nor any other Fortran statement"),
    ASSIGNS_TO_PARAMETER("fixed form ignores blanks, so this assigns to a variable named '%s'"),
    ADD_PARENTHESES("for a constant, write 'parameter (%s = ...)'"),
    INVALID_CHARACTER("the character %s cannot appear outside a comment or a character constant"),
    UNCLOSED_LITERAL("this character constant has no closing quote"),
    SHORT_HOLLERITH("this Hollerith constant has fewer than %s characters"),
    UNCLOSED_BRACKET("this '%s' is never closed"),
    UNOPENED_BRACKET("this '%s' closes nothing"),
    WRONG_BRACKET("expected '%s' but found '%s'"),
    TOO_DEEP("this expression is nested more than %d deep"),
    EXPECTED("expected %s"),
    EXPECTED_BEFORE("expected %s before %s"),
    EXPECTED_AT_END("expected %s at the end of the statement"),
    UNEXPECTED("unexpected %s; the statement should end here"),
    BAD_GENERIC_SPEC("'%s(%s)' is not a generic specification"),
    STRAY_DOT("this '.' belongs to no number or operator; a component is selected with '%%'"),
    LIST_IN_PARENTHESES(
            "a list in parentheses must be a complex constant or an implied DO; an array is written [a, b, c]"),
    BAD_BOZ("'%s' is not a number in base %d"),
    CHAINED_COMPARISON("comparisons cannot be chained; join them with .and."),
    MISPLACED_NIL(".nil. can only be one of the choices of a conditional argument"),
    COMPARE_WITH_EQUALS("'=' cannot appear here; write '==' to compare"),
    BAD_TYPE_PARAMETER("%s has no such type parameter, or it is given twice"),
    BAD_BYTE_SIZE("this is not a size in bytes of %s"),
    UNKNOWN_ATTRIBUTE("'%s' is not an attribute"),
    ATTRIBUTE_FORM("this attribute is written %s"),
    NEEDS_DOUBLE_COLON("a declaration with %s needs '::' before its names"),
    NOT_AN_ACTION("this statement cannot follow the condition of an IF statement"),
    NAME_NOT_ALLOWED("only a construct can have a construct name"),
    FORMAT_NEEDS_LABEL("a FORMAT statement needs a label");

    private final String format;

    StatementMessage(String format) {
        this.format = format;
    }

    @Override
    public String format() {
        return format;
    }
}
