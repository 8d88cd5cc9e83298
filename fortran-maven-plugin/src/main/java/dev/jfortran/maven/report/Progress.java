package dev.jfortran.maven.report;

import java.util.concurrent.TimeUnit;

/** Shows that a long phase is alive, with one line every few seconds at most. */
public final class Progress {
    private static final long INTERVAL_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final BuildLog log;
    private long lastShown = System.nanoTime();

    public Progress(BuildLog log) {
        this.log = log;
    }

    /** Logs {@code state} if nothing was logged for a while. */
    public synchronized void report(String state) {
        long now = System.nanoTime();
        if (now - lastShown >= INTERVAL_NANOS) {
            lastShown = now;
            log.info(state);
        }
    }
}
