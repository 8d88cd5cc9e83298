package dev.jfortran.maven.mojo;

import dev.jfortran.maven.report.BuildFailure;
import dev.jfortran.maven.sources.FileArguments;
import dev.jfortran.maven.sources.PathPatterns;
import java.util.List;

/** An {@code <override>}: more defines and arguments for the files that match its {@code <includes>}. */
public final class FileOverride {
    private List<String> includes = List.of();
    private List<String> defines = List.of();
    private List<String> compilerArgs = List.of();
    private List<String> cCompilerArgs = List.of();

    FileArguments toArguments() {
        if (Elements.of(includes).isEmpty()) {
            throw new BuildFailure("An <override> needs <includes>, to say which files it is for.");
        }
        return new FileArguments(
                new PathPatterns(Elements.of(includes)),
                Elements.of(defines),
                Elements.of(compilerArgs),
                Elements.of(cCompilerArgs));
    }
}
