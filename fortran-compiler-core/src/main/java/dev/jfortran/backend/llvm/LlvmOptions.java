package dev.jfortran.backend.llvm;

/**
 * What changes the LLVM IR that is written.
 *
 * @param optimize whether to write hints that only an optimizer reads
 * @param fastMath whether floating-point arithmetic may break IEEE rules, except across parentheses
 * @param fuses whether a multiplication and an addition may be rounded as one
 * @param debugInfo whether to write debug information
 */
public record LlvmOptions(boolean optimize, boolean fastMath, boolean fuses, boolean debugInfo) {}
