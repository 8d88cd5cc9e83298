package dev.jfortran.codegen.emit;

/**
 * The options that generated code passes on to the runtime.
 *
 * @param trappedExceptions the floating-point exceptions that a main program halts on, as the runtime's bits
 * @param bigEndian whether unformatted files are big-endian unless their OPEN says otherwise
 */
public record RuntimeSettings(int trappedExceptions, boolean bigEndian) {
    public static final RuntimeSettings DEFAULT = new RuntimeSettings(0, false);
}
