package dev.jfortran.maven.report;

/** Where a build's messages go. Any thread may call it, and a message may have several lines. */
public interface BuildLog {
    void info(String message);

    void warning(String message);

    void error(String message);

    /** Says why a step runs; shown only on request. */
    void explanation(String message);
}
