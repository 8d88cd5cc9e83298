package dev.jfortran.semantics.global;

import dev.jfortran.diagnostics.Message;
import dev.jfortran.diagnostics.WarningGroup;

/** The disagreements between program units. Most are only warnings, because much old code relies on one. */
public enum GlobalMessage implements Message {
    NEEDS_EXPLICIT_INTERFACE("'%s' needs an explicit interface, because of its argument or result '%s'"),
    DIFFERS_FROM_INTERFACE("the interface of '%s' declares '%s' with other attributes than its definition does"),
    WRONG_KIND_OF_PROCEDURE("'%s' is referenced as a %s, but is not one"),
    ARGUMENT_COUNT("'%s' has %d dummy arguments, but is given %d"),
    ARGUMENT_TYPE("dummy argument '%s' of '%s' is %s, but is given %s"),
    ARGUMENT_RANK("dummy argument '%s' of '%s' is %s, but is given %s", WarningGroup.ALL),
    RESULT_TYPE("function '%s' returns %s, but is taken here to return %s"),
    COMMON_SIZE("common block /%s/ has %d bytes here, but %d in another program unit"),
    COMMON_TYPE("this program unit has %s, but another has %s, at byte %d of common block /%s/", WarningGroup.ALL),
    DEFINED_HERE("'%s' is defined here"),
    DECLARED_HERE("the other declaration is here");

    private final String format;
    private final WarningGroup group;

    GlobalMessage(String format) {
        this(format, WarningGroup.DEFAULT);
    }

    GlobalMessage(String format, WarningGroup group) {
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
