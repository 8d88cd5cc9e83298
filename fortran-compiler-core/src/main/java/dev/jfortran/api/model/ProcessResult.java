package dev.jfortran.api.model;

/**
 * How a child process ended.
 *
 * @param status its exit status; 128 plus the number of a signal that ended it
 * @param output its standard output, or empty if that was not captured
 * @param errors its standard error, or empty if that was not captured
 */
public record ProcessResult(int status, boolean timedOut, String output, String errors) {
    public boolean succeeded() {
        return status == 0 && !timedOut;
    }
}
