package dev.jfortran.maven.mojo;

import dev.jfortran.maven.project.TargetLayout;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** A goal that works on a project. */
public abstract class ProjectMojo extends FortranMojo {
    final MavenSession session;
    final MavenProject project;

    ProjectMojo(MavenSession session, MavenProject project) {
        this.session = session;
        this.project = project;
    }

    final Path root() {
        return project.getBasedir().toPath().toAbsolutePath().normalize();
    }

    final Path resolve(String path) {
        return root().resolve(path).normalize();
    }

    final TargetLayout layout() {
        return new TargetLayout(resolve(project.getBuild().getDirectory()));
    }

    /** The folder that holds the content of the project's jar. */
    final Path classes() {
        return resolve(project.getBuild().getOutputDirectory());
    }

    final String coordinates() {
        return project.getGroupId() + ":" + project.getArtifactId() + ":" + project.getVersion();
    }
}
