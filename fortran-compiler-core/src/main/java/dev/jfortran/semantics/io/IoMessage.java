package dev.jfortran.semantics.io;

import dev.jfortran.diagnostics.Message;

/** What can be wrong with an input/output statement or a format. */
enum IoMessage implements Message {
    UNKNOWN_SPECIFIER("%s has no %s= specifier"),
    DUPLICATE_SPECIFIER("the %s= specifier is given twice"),
    MISSING_KEYWORD("this specifier needs a keyword"),
    SPECIFIER_TYPE("the %s= specifier must be a scalar of type %s"),
    SPECIFIER_KIND("the %s= specifier must be of default character kind"),
    SPECIFIER_VALUE("'%s' is not a value of the %s= specifier, which takes %s"),
    NOT_POSITIVE("the %s= specifier must be positive"),
    NOT_A_LABEL("the %s= specifier must be a statement label"),
    CONFLICT("the %s= specifier cannot be used with %s"),
    REQUIRES("the %s= specifier needs %s"),
    MISSING_UNIT("%s needs %s"),
    BAD_UNIT("the unit must be a scalar integer, a character variable or *"),
    VECTOR_SUBSCRIPTED_UNIT("an internal file cannot have a vector subscript"),
    UNFORMATTED_UNIT("unformatted data cannot be transferred on %s"),
    EXTERNAL_IN_PURE("a pure procedure cannot execute %s on an external unit"),
    BAD_FORMAT_SPECIFIER("the format must be a default character expression, a label or *"),
    UNASSIGNED_FORMAT("no ASSIGN statement gives '%s' the label of a FORMAT statement"),
    BAD_FORMAT("%s at character %d of the format"),
    NOT_A_NAMELIST("the NML= specifier must name a namelist group"),
    UNEXPECTED_ITEMS("%s takes no input/output list"),
    SYMBOLIC_ITEM("a symbolic expression can only be written, with a format or list-directed"),
    BAD_ITEM("%s cannot be an input/output item"),
    NEEDS_DEFINED_IO("an item %s needs a defined input/output procedure");

    private final String format;

    IoMessage(String format) {
        this.format = format;
    }

    @Override
    public String format() {
        return format;
    }
}
