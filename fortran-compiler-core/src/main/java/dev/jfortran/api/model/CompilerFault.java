package dev.jfortran.api.model;

/** A fault of the compiler's own, as opposed to an error in its input. */
public final class CompilerFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** A fault met while working on {@code place}: a file, a position or a procedure. */
    public CompilerFault(String place, Throwable cause) {
        super(place + ": internal compiler error: " + cause + "\n" + advice(cause), cause);
    }

    private static String advice(Throwable cause) {
        return cause instanceof OutOfMemoryError
                ? "Give Java more memory, as with JAVA_TOOL_OPTIONS=-Xmx4g."
                : "This is a bug in jfortran. Please report it to the project, with the source file, the flags and this output.";
    }
}
