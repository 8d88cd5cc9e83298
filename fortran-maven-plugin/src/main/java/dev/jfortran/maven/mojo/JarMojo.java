package dev.jfortran.maven.mojo;

import dev.jfortran.maven.files.FolderLock;
import dev.jfortran.maven.library.LibraryJar;
import java.io.IOException;
import java.nio.file.Path;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.project.MavenProject;

/** Packs the library's sources and manifest into the jar that install and deploy publish. */
@Mojo(name = "jar", defaultPhase = LifecyclePhase.PACKAGE, threadSafe = true)
public final class JarMojo extends ProjectMojo {
    @Inject
    public JarMojo(MavenSession session, MavenProject project) {
        super(session, project);
    }

    @Override
    void run() throws IOException {
        Path jar = layout().target().resolve(project.getBuild().getFinalName() + ".jar");
        getLog().info("Building jar: " + jar);
        FolderLock.holding(layout().lock(), () -> {
            LibraryJar.pack(classes(), jar, coordinates());
            return jar;
        });
        project.getArtifact().setFile(jar.toFile());
    }
}
