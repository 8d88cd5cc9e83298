package dev.jfortran.testing;

import dev.jfortran.source.SourceForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One test case: a Fortran file, or a folder named {@code *.d} whose files make one program.
 *
 * @param name its path from the folder that was searched
 */
public record TestProgram(String name, Path path) {
    private static final String FOLDER_SUFFIX = ".d";

    /** The cases at or under {@code root}, in the order of their names. */
    public static List<TestProgram> under(Path root) throws IOException {
        Path start = root.toAbsolutePath().normalize();
        List<TestProgram> found = new ArrayList<>();
        collect(start, isCase(start) ? start.getParent() : start, found);
        return found;
    }

    private static void collect(Path path, Path root, List<TestProgram> found) throws IOException {
        if (isCase(path)) {
            found.add(new TestProgram(root.relativize(path).toString(), path));
        } else if (Files.isDirectory(path)) {
            for (Path child : children(path)) {
                collect(child, root, found);
            }
        }
    }

    private static boolean isCase(Path path) {
        return Files.isDirectory(path) ? path.toString().endsWith(FOLDER_SUFFIX) : SourceForm.of(path) != null;
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }

    /** Its Fortran and C files, in the order of their names, which is the order they compile in. */
    public List<Path> sources() throws IOException {
        return Files.isDirectory(path)
                ? children(path).stream().filter(TestProgram::isSource).toList()
                : List.of(path);
    }

    /** The other files of a folder, which the program finds in its working folder. */
    List<Path> data() throws IOException {
        return Files.isDirectory(path)
                ? children(path).stream()
                        .filter(file -> !isSource(file) && Files.isRegularFile(file))
                        .toList()
                : List.of();
    }

    /** The content of {@code NAME.suffix} beside the case, or null if there is none. */
    public byte @Nullable [] sibling(String suffix) throws IOException {
        String file = path.getFileName().toString();
        Path sibling = path.resolveSibling(file.substring(0, file.lastIndexOf('.')) + suffix);
        return Files.isRegularFile(sibling) ? Files.readAllBytes(sibling) : null;
    }

    private static boolean isSource(Path file) {
        return SourceForm.of(file) != null || file.toString().endsWith(".c");
    }
}
