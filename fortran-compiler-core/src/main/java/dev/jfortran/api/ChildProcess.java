package dev.jfortran.api;

import dev.jfortran.api.model.ProcessResult;
import dev.jfortran.toolchain.Command;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A program to run without a shell.
 *
 * @param command the program and its arguments, passed as they are
 * @param environment added to this process's environment
 * @param timeout after which it is killed, or null for no limit
 */
public record ChildProcess(
        List<String> command,
        Path directory,
        Map<String, String> environment,
        @Nullable Duration timeout) {

    public ChildProcess(List<String> command, Path directory) {
        this(command, directory, Map.of(), null);
    }

    /** Runs it with empty input, and captures what it prints. */
    public ProcessResult capture() throws IOException {
        return result(asCommand().capture(new byte[0]));
    }

    /** Runs it on this process's standard input, output and error. */
    public ProcessResult runInForeground() throws IOException {
        return result(asCommand().runInForeground());
    }

    private Command asCommand() {
        return new Command(command, directory, environment, timeout);
    }

    private static ProcessResult result(Command.Outcome outcome) {
        return new ProcessResult(outcome.status(), outcome.timedOut(), outcome.output(), outcome.errors());
    }
}
