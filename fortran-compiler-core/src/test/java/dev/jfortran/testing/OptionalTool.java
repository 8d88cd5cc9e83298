package dev.jfortran.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** A program that a test needs and the build does not. */
public final class OptionalTool {
    private OptionalTool() {}

    /** Skips the test if the program is not on the PATH, or fails it in CI. */
    public static void require(String tool) {
        boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, tool)));
        require(found, tool);
    }

    /** The same for anything else that a test needs. */
    public static void require(boolean found, String tool) {
        assertThat(found || !"true".equals(System.getenv("CI")))
                .as("%s is there", tool)
                .isTrue();
        Assumptions.assumeTrue(found, tool + " is not installed");
    }

    /** The same for a library that the system's C compiler finds by -l. */
    public static void requireLibrary(Workspace work, String name) throws IOException {
        require("cc");
        String file = "lib" + name + ".so";
        require(Path.of(work.tool("cc", "-print-file-name=" + file)).isAbsolute(), file);
    }
}
