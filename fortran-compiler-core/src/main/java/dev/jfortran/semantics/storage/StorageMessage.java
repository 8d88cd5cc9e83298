package dev.jfortran.semantics.storage;

import dev.jfortran.diagnostics.Message;

/** The diagnostics about COMMON, EQUIVALENCE, DATA and binding labels. */
enum StorageMessage implements Message {
    BAD_BINDING_LABEL("NAME= must be a scalar character constant that is a C identifier"),

    UNKNOWN_COMMON("there is no common block %s in this scoping unit"),
    NO_FIXED_STORAGE(
            "'%s' cannot be in COMMON or EQUIVALENCE: its size must be constant, and it cannot be polymorphic or have allocatable components"),
    NOT_STATIC("'%s' cannot appear here: it must be part of a variable of constant size, with constant subscripts"),
    TWO_COMMON_BLOCKS("EQUIVALENCE cannot join the storage of two common blocks"),
    INCONSISTENT_EQUIVALENCE("this EQUIVALENCE contradicts the positions that '%s' already has"),
    BEFORE_COMMON("EQUIVALENCE cannot extend a common block before its first variable, as '%s' would"),
    OUT_OF_BOUNDS("a subscript or substring of '%s' is out of bounds"),
    TOO_FEW_VALUES("this DATA statement has more variables than values"),
    TOO_MANY_VALUES("this DATA statement has more values than variables"),
    NEGATIVE_REPEAT("a repeat count cannot be negative"),
    BAD_DATA_LOOP("the bounds of an implied DO in a DATA statement must be constant, and its step cannot be zero"),
    DATA_LOOP_TOO_LONG("DATA can name at most %d separate elements; name a whole array or a contiguous section"),
    ALREADY_INITIALIZED("'%s' already has an initial value"),
    ALLOCATABLE_IN_DATA("allocatable '%s' cannot be initialized");

    private final String format;

    StorageMessage(String format) {
        this.format = format;
    }

    @Override
    public String format() {
        return format;
    }
}
