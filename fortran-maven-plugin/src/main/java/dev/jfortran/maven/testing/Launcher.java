package dev.jfortran.maven.testing;

import dev.jfortran.api.ChildProcess;
import dev.jfortran.maven.files.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How programs are started.
 *
 * @param prefix the words before a program's own, such as {@code mpiexec -n 4}
 */
public record Launcher(Path workingDirectory, Map<String, String> environment, List<String> prefix) {
    /** Open MPI 4 and 5 refuse more ranks than cores without these, which would tie a pom to one size of machine. */
    private static final Map<String, String> OVERSUBSCRIPTION =
            Map.of("OMPI_MCA_rmaps_base_oversubscribe", "1", "PRTE_MCA_rmaps_default_mapping_policy", ":oversubscribe");

    /** This launcher, but starting each program on some MPI ranks. */
    public Launcher onRanks(List<String> mpiexec, int ranks) {
        List<String> words = new ArrayList<>(mpiexec);
        words.addAll(List.of("-n", Integer.toString(ranks)));
        return new Launcher(workingDirectory, environment, words).withDefaults(OVERSUBSCRIPTION);
    }

    /** This launcher with more environment variables, where the user has not set them. */
    Launcher withDefaults(Map<String, String> defaults) {
        Map<String, String> variables = new HashMap<>(defaults);
        variables.keySet().removeAll(System.getenv().keySet());
        variables.putAll(environment);
        return new Launcher(workingDirectory, variables, prefix);
    }

    /** Makes the working directory if it is missing, as one in the output folder is after a clean. */
    public ChildProcess process(Path program, List<String> arguments, @Nullable Duration timeout) throws IOException {
        Folders.create(workingDirectory);
        List<String> command = new ArrayList<>(prefix);
        command.add(program.toString());
        command.addAll(arguments);
        return new ChildProcess(command, workingDirectory, environment, timeout);
    }
}
