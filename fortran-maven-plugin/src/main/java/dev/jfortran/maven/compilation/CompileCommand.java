package dev.jfortran.maven.compilation;

import dev.jfortran.maven.sources.SourceFile;
import dev.jfortran.maven.sources.SourceSet;
import java.nio.file.Path;
import java.util.List;

/** An entry of {@code compile_commands.json}, which editors read. */
public record CompileCommand(String directory, String file, List<String> arguments, String output) {
    static CompileCommand of(SourceSet set, SourceFile file, List<String> arguments, Path output) {
        return new CompileCommand(set.root().toString(), file.path().toString(), arguments, output.toString());
    }
}
