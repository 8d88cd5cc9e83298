package dev.jfortran.api.options;

import java.nio.file.Path;
import java.util.List;

/**
 * What a link takes from the system.
 *
 * @param libraries names as after {@code -l}, in link order
 * @param directories searched for those before the system's folders, also when the program runs
 * @param linkerArguments passed to lld as they are
 * @param workingDirectory what relative paths among those start from
 */
public record LinkOptions(
        List<String> libraries, List<Path> directories, List<String> linkerArguments, Path workingDirectory) {
    public static final LinkOptions NONE = new LinkOptions(List.of(), List.of(), List.of(), Path.of(""));

    /**
     * These options followed by files and {@code -l}, {@code -L}, {@code -Wl,} and {@code -pthread} arguments.
     *
     * @throws UsageException if an argument is none of those
     */
    public LinkOptions with(List<String> arguments, Path directory) {
        LinkFlags flags = new LinkFlags(this, directory);
        ArgumentCursor cursor = new ArgumentCursor(arguments);
        while (cursor.hasNext()) {
            String argument = cursor.next();
            if (!argument.startsWith("-")) {
                flags.addLinkerArgument(argument);
            } else if (!flags.accept(argument, cursor)) {
                throw new UsageException("unknown link option '" + argument + "'");
            }
        }
        return flags.options();
    }
}
