package dev.jfortran.testing;

import dev.jfortran.cli.Jfortran;
import dev.jfortran.toolchain.Command;
import dev.jfortran.toolchain.TemporaryFolder;
import dev.jfortran.toolchain.Workers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Compiles a test program in this JVM, verifying the IR after every stage, runs it and judges it.
 *
 * @param flags given to the compiler before the program's own
 * @param reference another compiler whose program must print the same, or null
 */
public record ProgramRunner(
        List<String> flags, Duration timeout, @Nullable String reference) {
    /** Why a program failed: the step, one line, and all that was printed. */
    public record Failure(String step, String summary, String details) {}

    /** Returns null if the program passes. */
    public @Nullable Failure run(TestProgram program) throws IOException {
        Expectations expected = Expectations.of(program);
        try (TemporaryFolder folder = new TemporaryFolder()) {
            List<String> arguments = arguments(program, expected);
            arguments.add("--verify-ir");
            Command.Outcome compiled = compile(prepare(program, folder), arguments);
            if (compiled.timedOut() || compiled.status() > Jfortran.INPUT_ERROR) {
                return new Failure("fault", faultLine(compiled.errors()), compiled.errors());
            }
            String mismatch = expected.mismatch(compiled.errors());
            if (mismatch != null || compiled.succeeded() == expected.expectsErrors()) {
                return new Failure(
                        "compile", mismatch == null ? firstLine(compiled.errors()) : mismatch, compiled.errors());
            }
            return expected.expectsErrors() ? null : judge(program, expected, execute(program, folder));
        }
    }

    private List<String> arguments(TestProgram program, Expectations expected) throws IOException {
        List<String> arguments = new ArrayList<>(flags);
        program.sources().forEach(source -> arguments.add(source.toString()));
        arguments.addAll(expected.flags());
        if (expected.expectsErrors() && program.sources().size() == 1) {
            arguments.add("-c");
        }
        return arguments;
    }

    private static Workspace prepare(TestProgram program, TemporaryFolder folder) throws IOException {
        for (Path file : program.data()) {
            Files.copy(file, folder.path().resolve(file.getFileName()));
        }
        return new Workspace(folder.path());
    }

    /** A compilation that hangs is left behind on its daemon thread, so that the suite goes on. */
    private Command.Outcome compile(Workspace workspace, List<String> arguments) {
        Command.Outcome late = new Command.Outcome(Jfortran.FAULT, true, "", "the compiler did not finish");
        return CompletableFuture.supplyAsync(
                        () -> workspace.jfortran(arguments),
                        work -> Workers.newThread(work).start())
                .completeOnTimeout(late, timeout.multipliedBy(10).toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private Command.Outcome execute(TestProgram program, TemporaryFolder folder) throws IOException {
        byte[] input = Objects.requireNonNullElse(program.sibling(".in"), new byte[0]);
        return new Command(List.of(folder.path().resolve("a.out").toString()), folder.path(), Map.of(), timeout)
                .capture(input);
    }

    private @Nullable Failure judge(TestProgram program, Expectations expected, Command.Outcome ran)
            throws IOException {
        String printed = ran.output() + ran.errors();
        if (ran.timedOut()) {
            return new Failure("run", "timed out", printed);
        }
        if (ran.status() != expected.exitStatus()) {
            return new Failure("run", "exit status " + ran.status() + ": " + firstLine(ran.errors()), printed);
        }
        for (String text : expected.errorOutput()) {
            if (!ran.errors().contains(text)) {
                return new Failure("run", "standard error lacks '" + text + "'", printed);
            }
        }
        byte[] output = program.sibling(".out");
        Failure failure =
                output == null ? null : compare("output", new String(output, StandardCharsets.UTF_8), ran.output());
        return failure != null || reference == null ? failure : compareWithReference(program, expected, ran);
    }

    private @Nullable Failure compareWithReference(TestProgram program, Expectations expected, Command.Outcome ran)
            throws IOException {
        try (TemporaryFolder folder = new TemporaryFolder()) {
            List<String> command = arguments(program, expected);
            command.add(0, reference);
            Command.Outcome compiled =
                    new Command(command, prepare(program, folder).folder(), Map.of(), null).capture(new byte[0]);
            if (!compiled.succeeded()) {
                return new Failure("reference", "the other compiler rejects it", compiled.errors());
            }
            Command.Outcome theirs = execute(program, folder);
            return theirs.status() == ran.status()
                    ? compare("reference", theirs.output(), ran.output())
                    : new Failure(
                            "reference",
                            "exit status " + theirs.status() + " with the other compiler",
                            theirs.errors());
        }
    }

    private static @Nullable Failure compare(String step, String expected, String actual) {
        if (expected.equals(actual)) {
            return null;
        }
        String[] wanted = expected.split("\n", -1);
        String[] got = actual.split("\n", -1);
        int line = Arrays.mismatch(wanted, got);
        return new Failure(
                step, "line " + (line + 1) + " is " + quote(got, line) + ", not " + quote(wanted, line), actual);
    }

    private static String quote(String[] lines, int index) {
        return index < lines.length ? "'" + lines[index] + "'" : "missing";
    }

    /** The message, with the first place in the compiler on the stack, by which faults can be grouped. */
    private static String faultLine(String errors) {
        String message = errors.lines()
                .filter(line -> line.contains("internal compiler error"))
                .findFirst()
                .orElse(firstLine(errors));
        return message
                + errors.lines()
                        .filter(line -> line.startsWith("\tat dev.jfortran"))
                        .findFirst()
                        .map(line -> " " + line.substring(line.indexOf('(')))
                        .orElse("");
    }

    private static String firstLine(String text) {
        return text.strip().lines().findFirst().orElse("");
    }
}
