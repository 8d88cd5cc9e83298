package dev.jfortran.maven.mojo;

import dev.jfortran.maven.scaffold.NewProject;
import java.io.IOException;
import java.nio.file.Path;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Writes a working project, with a test, into the current folder. */
@Mojo(name = "init", requiresProject = false, aggregator = true, threadSafe = true)
public final class InitMojo extends FortranMojo {
    private final MavenSession session;
    private final MojoExecution execution;

    /** The new project's groupId. */
    @Parameter(property = "groupId", defaultValue = "com.example")
    private String groupId = "";

    /** The new project's artifactId; by default the folder's name. */
    @Parameter(property = "artifactId")
    private @Nullable String artifactId;

    @Inject
    public InitMojo(MavenSession session, MojoExecution execution) {
        this.session = session;
        this.execution = execution;
    }

    @Override
    void run() throws IOException {
        Path folder = Path.of(session.getExecutionRootDirectory());
        String id = artifactId == null ? NewProject.artifactIdFor(folder) : artifactId;
        new NewProject(groupId, id, execution.getVersion())
                .writeTo(folder)
                .forEach(file -> getLog().info("Wrote " + file));
        getLog().info("Now try 'mvn fortran:run' and 'mvn test'.");
    }
}
