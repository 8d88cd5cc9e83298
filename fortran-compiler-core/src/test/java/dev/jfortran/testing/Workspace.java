package dev.jfortran.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.NativeTools;
import dev.jfortran.cli.Installation;
import dev.jfortran.cli.Jfortran;
import dev.jfortran.toolchain.Command;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A folder in which tests write sources, run {@code jfortran} in this JVM, and run the results. */
public record Workspace(Path folder) {
    public static final NativeTools TOOLS = Installation.tools();

    private static final Duration TIMEOUT = Duration.ofMinutes(1);

    /** Writes a file, and the folders it needs. */
    public Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    public Command.Outcome jfortran(String... arguments) {
        return jfortran(List.of(arguments));
    }

    public Command.Outcome jfortran(List<String> arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = new Jfortran(
                        TOOLS,
                        2,
                        folder,
                        new PrintStream(out, true, StandardCharsets.UTF_8),
                        new PrintStream(err, true, StandardCharsets.UTF_8))
                .run(arguments);
        return new Command.Outcome(
                status, false, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Runs {@code jfortran}, which must succeed, and returns its standard output. */
    public String compile(String... arguments) {
        Command.Outcome outcome = jfortran(arguments);
        assertThat(outcome.status()).as(outcome.errors()).isZero();
        return outcome.output();
    }

    /** Runs a program in the folder, which must succeed, and returns its output without the margins. */
    public String run(String program) throws IOException {
        return tool(folder.resolve(program).toString());
    }

    /** Runs a command, which must succeed, and returns its output without the margins. */
    public String tool(String... command) throws IOException {
        Command.Outcome outcome = new Command(List.of(command), folder, Map.of(), TIMEOUT).capture(new byte[0]);
        assertThat(outcome.status())
                .as("%s%n%s", List.of(command), outcome.errors())
                .isZero();
        return outcome.output().strip();
    }
}
