package dev.jfortran.maven.compilers.external;

import dev.jfortran.api.ChildProcess;
import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.model.ProcessResult;
import dev.jfortran.maven.report.BuildFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs an external tool, and turns what it prints into diagnostics. */
final class Tool {
    private Tool() {}

    /** One error if the tool fails, one warning if it succeeds and prints something, or else nothing. */
    static List<Diagnostic> run(List<String> command, Path directory) throws IOException {
        ProcessResult result = new ChildProcess(command, directory).capture();
        String text = (result.output() + result.errors()).stripTrailing();
        if (!result.succeeded()) {
            return List.of(new Diagnostic(
                    true, text.isEmpty() ? command.get(0) + " ended with status " + result.status() : text));
        }
        return text.isEmpty() ? List.of() : List.of(new Diagnostic(false, text));
    }

    /** The answer to a question that a working tool always answers. */
    static String ask(String executable, List<String> arguments, Path directory) throws IOException {
        List<String> command = new ArrayList<>(List.of(executable));
        command.addAll(arguments);
        ProcessResult result = new ChildProcess(command, directory).capture();
        if (!result.succeeded()) {
            throw new BuildFailure(String.join(" ", command) + " ended with status " + result.status() + ":\n"
                    + result.errors().strip());
        }
        return result.output();
    }
}
