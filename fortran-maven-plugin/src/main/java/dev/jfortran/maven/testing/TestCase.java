package dev.jfortran.maven.testing;

/**
 * The result of a test program, or of one case in it.
 *
 * @param message why it did not pass; otherwise empty
 */
public record TestCase(String name, Status status, String message) {
    /** As in JUnit, a failure is a test's own verdict and an error is a crash or a time-out. */
    public enum Status {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    boolean isBad() {
        return status == Status.FAILURE || status == Status.ERROR;
    }
}
