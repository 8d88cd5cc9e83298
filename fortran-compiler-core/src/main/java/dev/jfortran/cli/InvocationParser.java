package dev.jfortran.cli;

import dev.jfortran.api.options.ArgumentCursor;
import dev.jfortran.api.options.CompileFlags;
import dev.jfortran.api.options.CompileOptions;
import dev.jfortran.api.options.LinkFlags;
import dev.jfortran.api.options.LinkOptions;
import dev.jfortran.api.options.Stage;
import dev.jfortran.api.options.UsageException;
import dev.jfortran.cli.Invocation.Action;
import dev.jfortran.source.SourceForm;
import dev.jfortran.toolchain.ResponseFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a command line. Compile and link options go to the parsers that the plugin uses too. */
final class InvocationParser {
    static final String HELP = """
      Usage: jfortran [OPTION | FILE | @FILE]...
      Compiles Fortran and C files in the order given, and links them with objects and libraries.

        -o FILE                 name the output
        -c                      write an object for each source, and do not link
        -shared                 link a shared library
        --export-c DIR          write the program or library as a folder of C
        -fsyntax-only           check the sources and write module files only
        -E                      print the preprocessed sources
        -O0 -O1 -O2 -O3 -g      optimization and debug information
        -I DIR, -J DIR          where to find includes and modules; where to write modules
        -D NAME[=TEXT], -U NAME, -cpp
        -l NAME, -L DIR, -Wl,ARGUMENTS
        -w -Wall -Werror -std=STANDARD
        -ffree-form -ffixed-form -ffree-line-length-N -ffixed-line-length-N
        -fimplicit-none -fdefault-real-8 -fdefault-integer-8 -fno-automatic
        -fconvert=ORDER -fcheck=LIST -ffpe-trap=LIST -finit-local-zero -finit-real=snan
        -fopenmp -fdo-concurrent-to-openmp=host -march=CPU -ffast-math --backend=mlir-new|c
        --show-ast --show-asr --show-mlir-asr-dialect --show-mlir-high-dialect
        --show-mlir-llvm-dialect --show-llvm --show-c
                                print that stage and stop
        --time-report           print the time spent in each phase
        --version, -v           print the version; -v then goes on with any files
      """;

    private static final String EXPORT = "--export-c";

    /** Stops a response file that names itself. */
    private static final int MAX_RESPONSE_DEPTH = 16;

    private final Path directory;
    private final CompileFlags compile;
    private final LinkFlags link;
    private final List<Path> sources = new ArrayList<>();
    private final List<Path> files = new ArrayList<>();
    private Action action = Action.LINK;
    private @Nullable Stage stage;
    private Path moduleDirectory;
    private @Nullable Path output;
    private @Nullable Path exportFolder;
    private boolean shared;
    private boolean timeReport;
    private boolean verbose;

    private InvocationParser(Path directory) {
        this.directory = directory;
        compile = new CompileFlags(CompileOptions.defaults(), directory);
        link = new LinkFlags(LinkOptions.NONE, directory);
        moduleDirectory = directory;
    }

    static Invocation parse(List<String> arguments, Path directory) throws IOException {
        InvocationParser parser = new InvocationParser(directory);
        ArgumentCursor cursor = new ArgumentCursor(parser.expand(arguments, 0));
        while (cursor.hasNext()) {
            parser.accept(cursor.next(), cursor);
        }
        return parser.finish();
    }

    private List<String> expand(List<String> arguments, int depth) throws IOException {
        List<String> expanded = new ArrayList<>();
        for (String argument : arguments) {
            if (!argument.startsWith("@")) {
                expanded.add(argument);
                continue;
            }
            Path file = directory.resolve(argument.substring(1));
            if (!Files.isRegularFile(file)) {
                throw new UsageException("there is no response file '" + file + "'");
            }
            if (depth == MAX_RESPONSE_DEPTH) {
                throw new UsageException("response files nest more than " + depth + " deep at '" + file + "'");
            }
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            expanded.addAll(expand(ResponseFile.parse(text), depth + 1));
        }
        return expanded;
    }

    private void accept(String argument, ArgumentCursor rest) {
        switch (argument) {
            case "--help" -> stopAt(Action.HELP);
            case "--version" -> stopAt(Action.VERSION);
            case "-v" -> verbose = true;
            case "-E" -> stopAt(Action.PREPROCESS);
            case "-fsyntax-only" -> stopAt(Action.CHECK);
            case "-c" -> stopAt(Action.COMPILE);
            case "-shared" -> shared = true;
            case "--time-report" -> timeReport = true;
            default -> acceptOther(argument, rest);
        }
    }

    private void acceptOther(String argument, ArgumentCursor rest) {
        if (!argument.startsWith("-")) {
            addFile(directory.resolve(argument));
        } else if (argument.startsWith("-o")) {
            output = directory.resolve(rest.valueOf(argument));
        } else if (argument.equals(EXPORT) || argument.startsWith(EXPORT + '=')) {
            String folder = argument.equals(EXPORT) && rest.hasNext()
                    ? rest.next()
                    : argument.substring(Math.min(argument.length(), EXPORT.length() + 1));
            if (folder.isEmpty()) {
                throw new UsageException(EXPORT + " needs a folder");
            }
            exportFolder = directory.resolve(folder);
            stopAt(Action.EXPORT);
        } else if (argument.startsWith("-J")) {
            moduleDirectory = directory.resolve(rest.valueOf(argument));
        } else if (argument.startsWith("-l")) {
            // Not among the libraries, since its place among files and -Wl, arguments can matter.
            link.addLinkerArgument("-l" + rest.valueOf(argument));
        } else if (!acceptStage(argument) && !compile.accept(argument, rest) && !link.accept(argument, rest)) {
            throw new UsageException("unknown option '" + argument + "'; see jfortran --help");
        }
    }

    private boolean acceptStage(String argument) {
        for (Stage candidate : Stage.values()) {
            if (candidate.flag().equals(argument)) {
                if (stage != null && stage != candidate) {
                    throw new UsageException(stage.flag() + " and " + argument + " cannot be used together");
                }
                stage = candidate;
                stopAt(Action.SHOW);
                return true;
            }
        }
        return false;
    }

    private void addFile(Path file) {
        files.add(file);
        if (SourceForm.of(file) != null || Invocation.isC(file)) {
            sources.add(file);
        } else {
            link.addLinkerArgument(file.toAbsolutePath().toString());
        }
    }

    private void stopAt(Action asked) {
        action = asked.compareTo(action) < 0 ? asked : action;
    }

    private Invocation finish() throws IOException {
        if (verbose && files.isEmpty()) {
            stopAt(Action.VERSION);
        }
        if (action != Action.HELP && action != Action.VERSION) {
            checkFiles();
        }
        return new Invocation(
                action,
                stage,
                directory,
                sources,
                compile.options(),
                moduleDirectory,
                link.options(),
                shared,
                action == Action.EXPORT ? exportFolder : output,
                timeReport,
                verbose);
    }

    private void checkFiles() throws IOException {
        if (files.isEmpty()) {
            throw new UsageException("no input files; see jfortran --help");
        }
        if (action == Action.EXPORT && output != null) {
            throw new UsageException("-o cannot be used with " + EXPORT);
        }
        if (action == Action.COMPILE && output != null && sources.size() > 1) {
            throw new UsageException("-o cannot be used with -c and several sources");
        }
        for (Path file : files) {
            if (Files.isDirectory(file)) {
                throw new IOException(file + ": is a folder");
            }
            if (!Files.exists(file)) {
                throw new NoSuchFileException(file.toString());
            }
            if (output != null && Files.exists(output) && Files.isSameFile(file, output)) {
                throw new UsageException("the output would overwrite the input '" + file + "'");
            }
            if (!action.links() && !sources.contains(file)) {
                throw new UsageException("'" + file + "' has no Fortran or C suffix, and nothing is linked");
            }
        }
        if (output != null && Files.isDirectory(output)) {
            throw new UsageException("the output '" + output + "' is a folder");
        }
    }
}
