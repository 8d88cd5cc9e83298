package dev.jfortran.semantics.unit;

import dev.jfortran.diagnostics.Message;

/** The diagnostics about program units as a whole. */
enum UnitMessage implements Message {
    DUPLICATE_UNIT("this file already has a program unit or an entry named '%s'"),
    SECOND_MAIN_PROGRAM("this file already has a main program"),
    PREVIOUS_UNIT("it is here"),
    PARENT_NOT_FOUND(
            "cannot find '%s', the parent of this submodule; it must be compiled first, and its module must declare a separate module procedure");

    private final String format;

    UnitMessage(String format) {
        this.format = format;
    }

    @Override
    public String format() {
        return format;
    }
}
