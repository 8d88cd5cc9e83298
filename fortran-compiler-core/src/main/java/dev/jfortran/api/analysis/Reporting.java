package dev.jfortran.api.analysis;

import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.diagnostics.DiagnosticRenderer;
import dev.jfortran.diagnostics.Message;
import dev.jfortran.diagnostics.Severity;
import dev.jfortran.diagnostics.WarningGroup;
import dev.jfortran.source.Excerpt;
import dev.jfortran.source.Position;
import dev.jfortran.source.SourceText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Turns the compiler's diagnostics into those that clients get. */
public final class Reporting {
    private Reporting() {}

    /** The errors, and the warnings that the options ask for. */
    public static List<Diagnostic> select(List<dev.jfortran.diagnostics.Diagnostic> all, CompileOptions options) {
        List<Diagnostic> selected = new ArrayList<>();
        for (dev.jfortran.diagnostics.Diagnostic diagnostic : all) {
            if (diagnostic.isError()) {
                selected.add(render(diagnostic));
            } else if (isShown(diagnostic.message().group(), options)) {
                selected.add(
                        render(options.warningsAreErrors() ? diagnostic.withSeverity(Severity.ERROR) : diagnostic));
            }
        }
        return selected;
    }

    /** An error found after the source was read; its line is shown if the file is still there. */
    public static Diagnostic error(Position position, Message message, Object... arguments) {
        return render(at(Severity.ERROR, position, message, arguments));
    }

    /** As {@link #error}, but of any severity, and open to notes and a suggestion. */
    public static dev.jfortran.diagnostics.Diagnostic at(
            Severity severity, Position position, Message message, Object... arguments) {
        return dev.jfortran.diagnostics.Diagnostic.of(severity, excerpt(position), message, arguments);
    }

    public static boolean isShown(WarningGroup group, CompileOptions options) {
        return options.warnings() != CompileOptions.Warnings.NONE
                && switch (group) {
                    case DEFAULT -> true;
                    case ALL -> options.warnings() == CompileOptions.Warnings.ALL;
                    case EXTENSION -> FrontEndOptions.isStrict(options);
                };
    }

    public static Diagnostic render(dev.jfortran.diagnostics.Diagnostic diagnostic) {
        return new Diagnostic(
                diagnostic.isError(), DiagnosticRenderer.render(diagnostic).stripTrailing());
    }

    private static Excerpt excerpt(Position position) {
        try (Stream<String> lines = Files.lines(position.file(), StandardCharsets.ISO_8859_1)) {
            String line =
                    lines.skip(Math.max(0, position.line() - 1)).findFirst().orElse("");
            int start = Math.max(0, Math.min(position.column() - 1, line.length()));
            return new Excerpt(
                    position,
                    SourceText.decode(line),
                    SourceText.decode(line.substring(0, start)).length(),
                    1);
        } catch (IOException e) {
            return Excerpt.of(position);
        }
    }
}
