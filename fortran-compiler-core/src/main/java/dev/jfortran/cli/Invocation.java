package dev.jfortran.cli;

import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.options.LinkOptions;
import dev.jfortran.api.options.Stage;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one command line asks for.
 *
 * @param stage what {@link Action#SHOW} prints
 * @param directory the working folder, against which all paths here are resolved already
 * @param sources the Fortran and C files, in the order given
 * @param link its linker arguments hold all that goes to the linker, in the order given
 * @param verbose whether the version is printed before the work
 */
record Invocation(
        Action action,
        @Nullable Stage stage,
        Path directory,
        List<Path> sources,
        CompileOptions options,
        Path moduleDirectory,
        LinkOptions link,
        boolean shared,
        @Nullable Path output,
        boolean timeReport,
        boolean verbose) {

    /** How far to go. Of several that are asked for, the first in this order wins. */
    enum Action {
        HELP,
        VERSION,
        PREPROCESS,
        SHOW,
        CHECK,
        COMPILE,
        EXPORT,
        LINK;

        /** Whether it takes in a whole program or library. */
        boolean links() {
            return this == EXPORT || this == LINK;
        }
    }

    static boolean isC(Path file) {
        return file.toString().endsWith(".c");
    }
}
