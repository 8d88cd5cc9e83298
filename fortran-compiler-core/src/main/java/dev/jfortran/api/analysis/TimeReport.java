package dev.jfortran.api.analysis;

import java.util.Locale;
import java.util.concurrent.atomic.AtomicLongArray;

/** Adds up the time that all threads spend in each phase. */
public final class TimeReport {
    /** A phase of compilation. */
    public enum Phase {
        PARSE("parsing"),
        SEMANTICS("semantics"),
        MODULE_FILES("writing module files"),
        CODE_GENERATION("ASR to high-level IR"),
        PASSES("passes"),
        LLVM_IR("writing LLVM IR"),
        LLVM("LLVM"),
        LINK("linking");

        private final String label;

        Phase(String label) {
            this.label = label;
        }
    }

    private final AtomicLongArray nanoseconds = new AtomicLongArray(Phase.values().length);
    private final long created = System.nanoTime();

    /** Counts the time since {@code start}, a {@link System#nanoTime}, and returns the time now. */
    public long add(Phase phase, long start) {
        long now = System.nanoTime();
        nanoseconds.addAndGet(phase.ordinal(), now - start);
        return now;
    }

    /** A table with a line for each phase. */
    public String format() {
        StringBuilder table = new StringBuilder();
        for (Phase phase : Phase.values()) {
            table.append(line(phase.label, nanoseconds.get(phase.ordinal())));
        }
        return table + line("elapsed", System.nanoTime() - created);
    }

    private static String line(String label, long nanoseconds) {
        return String.format(Locale.ROOT, "%-22s %8.3f s%n", label, nanoseconds / 1e9);
    }
}
