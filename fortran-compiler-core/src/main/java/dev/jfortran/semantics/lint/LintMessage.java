package dev.jfortran.semantics.lint;

import dev.jfortran.diagnostics.Message;
import dev.jfortran.diagnostics.WarningGroup;

/** The warnings about valid code that is likely a mistake, or that another compiler may refuse. */
enum LintMessage implements Message {
    UNUSED_VARIABLE("variable '%s' is never used", WarningGroup.ALL),
    UNUSED_DUMMY("dummy argument '%s' is never used", WarningGroup.ALL),
    UNUSED_PROCEDURE("procedure '%s' is never used", WarningGroup.ALL),
    NEVER_SET("'%s' is used, but is never given a value", WarningGroup.ALL),
    RESULT_NEVER_SET("the result '%s' is never given a value", WarningGroup.ALL),
    OUTPUT_NEVER_SET("'%s' is INTENT(OUT), but is never given a value", WarningGroup.ALL),
    NOT_STANDARD("%s is not standard Fortran", WarningGroup.EXTENSION),
    TOO_NEW("%s is new in Fortran %d", WarningGroup.EXTENSION);

    private final String format;
    private final WarningGroup group;

    LintMessage(String format, WarningGroup group) {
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
