package dev.jfortran.maven.mojo;

import dev.jfortran.maven.report.BuildLog;
import org.apache.maven.plugin.logging.Log;

/**
 * Passes a build's messages to Maven, keeping the lines of each together.
 *
 * @param explain whether explanations show without {@code -X}
 */
record MavenLog(Log log, boolean explain) implements BuildLog {
    @Override
    public synchronized void info(String message) {
        log.info(message);
    }

    @Override
    public synchronized void warning(String message) {
        log.warn(message);
    }

    @Override
    public synchronized void error(String message) {
        log.error(message);
    }

    @Override
    public synchronized void explanation(String message) {
        if (explain) {
            log.info(message);
        } else {
            log.debug(message);
        }
    }
}
