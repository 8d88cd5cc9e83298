package dev.jfortran.diagnostics;

/** The messages that every phase shares. */
public enum CommonMessage implements Message {
    NOT_SUPPORTED("%s is not supported yet"),
    INCLUDED_FROM("in the file included here"),
    EXPANDED_FROM("in the expansion of the macro '%s'"),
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
