package dev.jfortran.maven.compilers.external;

import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.maven.compilers.CodeSettings;
import dev.jfortran.maven.compilers.PathArguments;
import dev.jfortran.maven.incremental.Outcome;
import dev.jfortran.maven.sources.SourceFile;
import dev.jfortran.maven.sources.SourceSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles the C of a mixed project with a compiler that takes gcc's options. */
final class ExternalC {
    /** A file name in a Makefile rule. */
    private static final Pattern PREREQUISITE = Pattern.compile("(?:\\\\[^\\r\\n]|[^\\s\\\\])++");

    private final String executable;
    private final CodeSettings code;
    private final Path directory;
    private @Nullable String identity;

    ExternalC(String executable, CodeSettings code, Path directory) {
        this.executable = executable;
        this.code = code;
        this.directory = directory;
    }

    /** Asked only when there is C to compile: other projects need no C compiler. */
    synchronized String identity() throws IOException {
        if (identity == null) {
            identity = Tool.ask(executable, List.of("--version"), directory) + code.identity();
        }
        return identity;
    }

    List<String> commandLine(SourceSet set, SourceFile file, Path object) {
        List<String> command =
                new ArrayList<>(List.of(executable, "-c", "-fPIC", "-ffile-prefix-map=" + set.root() + "=."));
        command.addAll(code.cArguments());
        command.addAll(PathArguments.forFile(set, file));
        command.addAll(List.of(PathArguments.asOperand(file.name()), "-o", PathArguments.of(set.root(), object)));
        return command;
    }

    Outcome compile(SourceSet set, SourceFile file, Path object) throws IOException {
        Path rule = object.resolveSibling(object.getFileName() + ".d");
        List<String> command = commandLine(set, file, object);
        command.addAll(List.of("-MMD", "-MT", "object", "-MF", rule.toString()));
        List<Diagnostic> diagnostics = Tool.run(command, set.root());
        if (Diagnostic.anyError(diagnostics)) {
            return new Outcome(diagnostics, List.of(), List.of());
        }
        List<Path> headers = PREREQUISITE
                .matcher(Files.readString(rule))
                .results()
                .skip(1)
                .map(name -> set.root()
                        .resolve(name.group().replaceAll("\\\\([ #])", "$1").replace("$$", "$")))
                .toList();
        return new Outcome(diagnostics, List.of(object), headers);
    }
}
