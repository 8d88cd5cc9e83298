package dev.jfortran.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.api.model.AnalysisRequest;
import dev.jfortran.api.model.BuildRequest;
import dev.jfortran.api.model.BuildResult;
import dev.jfortran.api.model.Scope;
import dev.jfortran.api.model.Source;
import dev.jfortran.api.model.Target;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.options.LinkOptions;
import dev.jfortran.testing.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Builds sources through the public API as the plugin does, with a new compiler for each build. */
final class SampleProject {
    private final Workspace work;
    private final CompileOptions options;

    SampleProject(Path folder, String... arguments) {
        work = new Workspace(folder);
        options = CompileOptions.defaults().with(List.of(arguments), folder);
    }

    private static FortranCompiler compiler() {
        return new FortranCompiler(Workspace.TOOLS, 2, SampleProject.class.getClassLoader());
    }

    Workspace work() {
        return work;
    }

    /** Writes and analyses a file without a main program, and returns its summary. */
    Path source(String name, String text) throws IOException {
        return analyse(name, text, "modules");
    }

    /** Writes and analyses a main program's file, whose modules are its own. */
    Target program(String name, String text) throws IOException {
        return new Target.Executable(analyse(name, text, "private/" + name), path(name));
    }

    Scope scope(String name, Path... summaries) {
        return new Scope(name, List.of(summaries), List.of(), path("objects/" + name));
    }

    BuildResult build(List<Target> targets, Scope... scopes) throws IOException {
        BuildResult result =
                compiler().build(new BuildRequest(targets, List.of(scopes), List.of(), LinkOptions.NONE), step -> {});
        assertThat(result.diagnostics()).isEmpty();
        return result;
    }

    Path path(String name) {
        return work.folder().resolve(name);
    }

    private Path analyse(String name, String text, String modules) throws IOException {
        Source source = new Source(work.write(name + ".f90", text), work.folder(), options);
        AnalysisRequest request =
                new AnalysisRequest(source, path(modules), List.of(path("modules")), path("summaries/" + name));
        assertThat(compiler().analyse(request, () -> {}).diagnostics()).isEmpty();
        return request.summary();
    }
}
