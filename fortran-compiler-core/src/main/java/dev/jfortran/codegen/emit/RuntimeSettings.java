package dev.jfortran.codegen.emit;

/**
 * The options that change how generated code behaves when it runs.
 *
 * @param trappedExceptions the floating-point exceptions that a main program halts on, as the runtime's bits
 * @param bigEndian whether unformatted files are big-endian unless their OPEN says otherwise
 * @param presets what local variables and function results begin as
 * @param integersWrap whether all integer arithmetic wraps around, that of indices too
 * @param debugInfo whether the code is described for a debugger, and a main program prints a backtrace if it fails
 * @param threads whether the code may hold OpenMP constructs, or run within them
 */
public record RuntimeSettings(
        int trappedExceptions,
        boolean bigEndian,
        Presets presets,
        boolean integersWrap,
        boolean debugInfo,
        boolean threads) {
    public static final RuntimeSettings DEFAULT = new RuntimeSettings(0, false, Presets.NONE, false, false, false);
}
