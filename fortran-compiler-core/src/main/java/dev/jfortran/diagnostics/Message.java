package dev.jfortran.diagnostics;

/** The wording of one diagnostic. Each topic lists its messages in an enum that implements this. */
public interface Message {
    /** A {@link String#format} pattern: lower case, with no full stop. */
    String format();

    /** Which flags turn this message on, when it is a warning. */
    default WarningGroup group() {
        return WarningGroup.DEFAULT;
    }
}
