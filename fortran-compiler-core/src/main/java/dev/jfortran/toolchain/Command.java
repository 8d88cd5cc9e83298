package dev.jfortran.toolchain;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.PumpStreamHandler;
import org.apache.commons.exec.ShutdownHookProcessDestroyer;
import org.jspecify.annotations.Nullable;

/**
 * A child process, run without a shell.
 *
 * @param environment added to this process's environment
 * @param timeout after which it and its descendants are killed, or null for no limit
 */
public record Command(
        List<String> arguments,
        Path directory,
        Map<String, String> environment,
        @Nullable Duration timeout) {
    /** So much of each stream is kept: a program that prints for ever must not fill the heap. */
    private static final int CAPTURE_LIMIT = 64 << 20;

    /** How a child process ended, and what it printed. */
    public record Outcome(int status, boolean timedOut, String output, String errors) {
        public boolean succeeded() {
            return status == 0 && !timedOut;
        }
    }

    /** Runs it on {@code input}, capturing what it prints. */
    public Outcome capture(byte[] input) throws IOException {
        Capture output = new Capture();
        Capture errors = new Capture();
        Launcher launcher = new Launcher(this, ProcessBuilder.Redirect.PIPE);
        int status = launcher.run(new PumpStreamHandler(output, errors, new ByteArrayInputStream(input)));
        return new Outcome(
                status,
                launcher.timedOut,
                output.toString(StandardCharsets.UTF_8),
                errors.toString(StandardCharsets.UTF_8));
    }

    /** Runs it on this process's own standard streams. */
    public Outcome runInForeground() throws IOException {
        Launcher launcher = new Launcher(this, ProcessBuilder.Redirect.INHERIT);
        int status = launcher.run(new PumpStreamHandler(null, null, null));
        return new Outcome(status, launcher.timedOut, "", "");
    }

    /** Launches by itself because Commons Exec trims arguments, cannot hand over a terminal, and ends a process only politely. */
    private static final class Launcher extends DefaultExecutor {
        private final Command command;
        private final ProcessBuilder.Redirect streams;
        private volatile boolean timedOut;

        @SuppressWarnings("deprecation") // The builder that replaces this constructor makes no subclasses.
        Launcher(Command command, ProcessBuilder.Redirect streams) {
            this.command = command;
            this.streams = streams;
        }

        int run(PumpStreamHandler handler) throws IOException {
            setStreamHandler(handler);
            setExitValues(null);
            setProcessDestroyer(new ShutdownHookProcessDestroyer());
            return execute(new CommandLine(command.arguments.get(0)), command.environment);
        }

        @Override
        protected Process launch(CommandLine line, Map<String, String> environment, Path ignored) throws IOException {
            ProcessBuilder builder = new ProcessBuilder(command.arguments)
                    .directory(command.directory.toAbsolutePath().toFile())
                    .redirectInput(streams)
                    .redirectOutput(streams)
                    .redirectError(streams);
            if (!environment.isEmpty()) {
                builder.environment().putAll(environment);
            }
            Process process = builder.start();
            if (command.timeout != null) {
                var unused = process.onExit()
                        .orTimeout(command.timeout.toMillis(), TimeUnit.MILLISECONDS)
                        .exceptionally(late -> kill(process));
            }
            return process;
        }

        private Process kill(Process process) {
            timedOut = true;
            List<ProcessHandle> descendants = process.descendants().toList();
            // Through the handle, which leaves the pipes open for the last output to be read.
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            return process;
        }
    }

    private static final class Capture extends ByteArrayOutputStream {
        @Override
        public synchronized void write(byte[] bytes, int offset, int length) {
            super.write(bytes, offset, Math.min(length, CAPTURE_LIMIT - size()));
        }
    }
}
