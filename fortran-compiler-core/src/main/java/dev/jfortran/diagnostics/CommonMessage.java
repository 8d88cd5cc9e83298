package dev.jfortran.diagnostics;

/** The messages that every phase shares. */
public enum CommonMessage implements Message {
    NOT_SUPPORTED("%s is not supported yet"),
    INCLUDED_FROM("in the file included here"),
    EXPANDED_FROM("in the expansion of the macro '%s'"),
    DECLARED_HERE("'%s' is declared here"),
    DECLARED_IN("'%s' is declared in module '%s'"),
    ADD_USE("module '%1$s' has it: add 'use %1$s, only: %2$s'"),
    DID_YOU_MEAN("did you mean '%s'?");

    private final String format;

    CommonMessage(String format) {
        this.format = format;
    }

    @Override
    public String format() {
        return format;
    }
}
