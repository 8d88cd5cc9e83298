package dev.jfortran.maven.mojo;

import dev.jfortran.maven.library.Library;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.ArtifactTypeRegistry;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.DependencyCollectionException;
import org.eclipse.aether.graph.DependencyNode;

/** Finds the Fortran libraries that are wanted in two versions, of which Maven silently takes one. */
final class VersionConflicts {
    /** The resolver's setting that keeps the losers in the tree. Maven 3.8 hides the class that names it. */
    private static final String KEEP_LOSERS = "aether.conflictResolver.verbose";

    private final Map<String, String> chosen = new HashMap<>();
    private final Set<String> conflicts = new LinkedHashSet<>();

    private VersionConflicts(List<Library> libraries) {
        libraries.forEach(library -> chosen.put(library.id(), library.version()));
    }

    /** One message for each request that lost. */
    static Set<String> among(List<Library> libraries, MavenArtifacts maven) throws IOException {
        VersionConflicts search = new VersionConflicts(libraries);
        // A conflict takes a library and another that wants it.
        if (libraries.size() > 1) {
            search.visit(tree(maven), maven.project().getArtifactId());
        }
        return search.conflicts;
    }

    private static DependencyNode tree(MavenArtifacts maven) throws IOException {
        DefaultRepositorySystemSession session =
                new DefaultRepositorySystemSession(maven.session().getRepositorySession());
        session.setConfigProperty(KEEP_LOSERS, true);
        MavenProject project = maven.project();
        ArtifactTypeRegistry types = session.getArtifactTypeRegistry();
        CollectRequest request = new CollectRequest()
                .setRootArtifact(RepositoryUtils.toArtifact(project.getArtifact()))
                .setRepositories(project.getRemoteProjectRepositories());
        project.getDependencies().forEach(each -> request.addDependency(RepositoryUtils.toDependency(each, types)));
        if (project.getDependencyManagement() != null) {
            project.getDependencyManagement()
                    .getDependencies()
                    .forEach(each -> request.addManagedDependency(RepositoryUtils.toDependency(each, types)));
        }
        try {
            return maven.repositories().collectDependencies(session, request).getRoot();
        } catch (DependencyCollectionException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void visit(DependencyNode node, String user) {
        for (DependencyNode child : node.getChildren()) {
            Artifact wanted = child.getArtifact();
            String id = wanted.getGroupId() + ":" + wanted.getArtifactId();
            String version = chosen.get(id);
            boolean isRange = child.getVersionConstraint() != null
                    && child.getVersionConstraint().getRange() != null;
            if (version != null && !version.equals(wanted.getBaseVersion()) && !isRange) {
                conflicts.add(user + " asks for " + id + ":" + wanted.getBaseVersion() + ", but version " + version
                        + " is used. Choose one in <dependencyManagement>.");
            }
            visit(child, id + ":" + wanted.getBaseVersion());
        }
    }
}
