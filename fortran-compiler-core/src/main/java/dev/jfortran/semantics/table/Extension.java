package dev.jfortran.semantics.table;

import dev.jfortran.diagnostics.Message;
import dev.jfortran.diagnostics.WarningGroup;
import dev.jfortran.semantics.scope.Scope;

/** What is accepted beyond the standard, because real programs use it. Each is a warning under {@code -std=}. */
public enum Extension implements Message {
    SIZED_TYPE("a type with a size in bytes, DOUBLE COMPLEX or BYTE"),
    SLASHED_VALUE("initialization between slashes in a type declaration"),
    BARE_PARAMETER("a PARAMETER statement without parentheses"),
    PARAMETERS_AMONG_COMPONENTS("a type parameter in the list of a constructor's components"),
    SIZED_INITIALIZATION("default initialization of a component whose size depends on a LEN parameter"),
    CRAY_POINTER("a Cray pointer"),
    REAL_LOOP_CONTROL("a real DO variable or bound"),
    ASSIGNED_LABEL("a label in a variable"),
    PAUSE("PAUSE"),
    PREFIX_WITHOUT_INTERFACE("the MODULE prefix on a procedure that has no separate interface");

    private final String feature;

    Extension(String feature) {
        this.feature = feature;
    }

    /** Notes a use of this extension. */
    public void report(Scope scope, long range) {
        if (scope.options().strict()) {
            scope.diagnostics().warning(range, this);
        }
    }

    @Override
    public String format() {
        return feature + " is not standard Fortran";
    }

    @Override
    public WarningGroup group() {
        return WarningGroup.EXTENSION;
    }
}
