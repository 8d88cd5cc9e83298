package dev.jfortran.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs the tools in one LLVM installation, as child processes so that their aborts stay theirs. */
public final class Llvm {
    private static final byte[] NO_INPUT = {};

    /**
     * LLVM allocates many small objects and exits soon. With glibc's defaults it spends about a tenth of its time on that:
     * these keep more of them in the thread's cache, and take memory from the system in few, large pieces.
     */
    private static final Map<String, String> ALLOCATOR = Map.of(
            "GLIBC_TUNABLES",
            "glibc.malloc.tcache_count=1000:glibc.malloc.top_pad=0x1000000"
                    + ":glibc.malloc.mmap_threshold=0x2000000:glibc.malloc.trim_threshold=0x40000000");

    /** Common blocks of gigabytes would put other data out of the code's reach. They themselves are found by the GOT. */
    private static final String COMMON_BLOCKS_LAST = "OVERWRITE_SECTIONS { .bss : { *(.bss .bss.*) *(COMMON) } }";

    private final Path home;

    /** The installation whose {@code bin} folder is in {@code home}. */
    public Llvm(Path home) {
        this.home = home.toAbsolutePath();
    }

    /** A key for all but the input that an object from {@link #compileIr} depends on. */
    public String key(CodeFlags flags) throws IOException {
        Path clang = tool("clang").toRealPath();
        return new Hasher()
                .add(flags.forClang())
                .add(clang.getFileName() + " " + Files.size(clang))
                .add(flags.cpu().equals("native") ? Host.processor() : List.of())
                .finish();
    }

    /** Whether it can make code for the processor that the flags name. */
    public boolean knowsProcessor(CodeFlags flags) throws IOException {
        List<String> arguments = new ArrayList<>(flags.forClang());
        arguments.addAll(List.of("-fsyntax-only", "-x", "c", "-"));
        return run("clang", arguments, NO_INPUT, Path.of("")).succeeded();
    }

    /** Compiles LLVM IR text to an object, with or without LLVM's verifier. */
    public Command.Outcome compileIr(byte[] ir, CodeFlags flags, boolean verify, Path object) throws IOException {

        List<String> arguments = new ArrayList<>(flags.forClang());
        // This IR is never of an older version, so the upgrade would only run the verifier.
        arguments.addAll(
                verify ? List.of("-fverify-intermediate-code") : List.of("-mllvm", "-disable-auto-upgrade-debug-info"));
        arguments.addAll(flags.forLoops());
        if (flags.optimization() == 0) {
            // Long jumps everywhere save the assembler its search for the short ones.
            arguments.add("-mrelax-all");
        }
        arguments.addAll(List.of("-Wno-override-module", flags.vectorLibrary(), "-x", "ir", "-"));
        return produce("clang", arguments, ir, Path.of(""), object);
    }

    /** Compiles the text of the C back end to an object. Its tentative definitions are common blocks. */
    public Command.Outcome compileGeneratedC(byte[] text, CodeFlags flags, boolean debugInfo, Path object)
            throws IOException {
        List<String> arguments = new ArrayList<>(flags.forClang());
        arguments.addAll(
                List.of("-std=c11", "-nostdlibinc", "-w", "-fcommon", "-fno-math-errno", flags.vectorLibrary()));
        arguments.addAll(List.of("-fno-semantic-interposition", "-fno-optimize-sibling-calls", "-fno-finite-loops"));
        arguments.add("-mcmodel=medium");
        // DWARF 4 is what the runtime reads for a backtrace.
        arguments.addAll(debugInfo ? List.of("-gdwarf-4", "-gline-tables-only") : List.of("-g0"));
        arguments.addAll(List.of("-fbracket-depth=100000", "-x", "c", "-"));
        return produce("clang", arguments, text, Path.of(""), object);
    }

    /** Compiles a C file to an object, working in {@code directory}. */
    public Command.Outcome compileC(Path source, CodeFlags flags, List<String> more, Path directory, Path object)
            throws IOException {
        List<String> arguments = new ArrayList<>(flags.forClang());
        arguments.addAll(more);
        arguments.add(source.toAbsolutePath().toString());
        return produce("clang", arguments, NO_INPUT, directory, object);
    }

    /** Preprocesses a C file; the outcome's output is the text. */
    public Command.Outcome preprocessC(Path source, List<String> more) throws IOException {
        List<String> arguments = new ArrayList<>(new CodeFlags(0, "generic").forClang());
        arguments.addAll(more);
        arguments.addAll(
                List.of("-E", "-Qunused-arguments", source.toAbsolutePath().toString()));
        return run("clang", arguments, NO_INPUT, Path.of(""));
    }

    /** Writes an archive afresh, without times or owners. Members may share a name. */
    public void archive(List<Path> objects, Path archive) throws IOException {
        try (AtomicFile file = new AtomicFile(archive)) {
            List<String> arguments =
                    new ArrayList<>(List.of("qcsD", file.temporary().toString()));
            for (Path object : objects) {
                arguments.add(object.toAbsolutePath().toString());
            }
            Command.Outcome outcome = runWithResponseFile("llvm-ar", List.of(), arguments, Path.of(""));
            if (!outcome.succeeded()) {
                throw new IOException(
                        "cannot write " + archive + ": " + outcome.errors().strip());
            }
            file.commit();
        }
    }

    /** Links in {@code directory}; the output is replaced only on success. */
    public Command.Outcome link(LinkLine line, Path directory, Path output) throws IOException {
        try (AtomicFile file = new AtomicFile(output);
                AtomicFile script = scratch("jfortran.ld", COMMON_BLOCKS_LAST)) {
            List<String> arguments = new ArrayList<>(line.arguments(output));
            arguments.add("--script=" + script.temporary().toAbsolutePath());
            arguments.addAll(List.of("-o", file.temporary().toAbsolutePath().toString()));
            Command.Outcome outcome = runWithResponseFile("lld", List.of("-flavor", "gnu"), arguments, directory);
            if (outcome.succeeded()) {
                file.commit();
            }
            return outcome;
        }
    }

    private Command.Outcome produce(String tool, List<String> arguments, byte[] input, Path directory, Path output)
            throws IOException {
        try (AtomicFile file = new AtomicFile(output)) {
            arguments.addAll(List.of("-c", "-o", file.temporary().toString()));
            Command.Outcome outcome = run(tool, arguments, input, directory);
            if (outcome.succeeded()) {
                file.commit();
            }
            return outcome;
        }
    }

    private Command.Outcome runWithResponseFile(String tool, List<String> first, List<String> rest, Path directory)
            throws IOException {
        try (AtomicFile scratch = scratch("jfortran.rsp", ResponseFile.format(rest))) {
            List<String> arguments = new ArrayList<>(first);
            arguments.add("@" + scratch.temporary().toAbsolutePath());
            return run(tool, arguments, NO_INPUT, directory);
        }
    }

    /** A file that goes when it is closed. */
    private static AtomicFile scratch(String name, String text) throws IOException {
        AtomicFile file = new AtomicFile(Path.of(System.getProperty("java.io.tmpdir"), name));
        Files.writeString(file.temporary(), text, StandardOpenOption.CREATE_NEW);
        return file;
    }

    private Path tool(String name) throws IOException {
        Path program = home.resolve("bin").resolve(name);
        if (!Files.isExecutable(program)) {
            throw new IOException("cannot run " + program + ": it is missing, or its file system forbids programs");
        }
        return program;
    }

    private Command.Outcome run(String tool, List<String> arguments, byte[] input, Path directory) throws IOException {
        List<String> line = new ArrayList<>();
        line.add(tool(tool).toString());
        line.addAll(arguments);
        Command.Outcome outcome = new Command(line, directory, ALLOCATOR, null).capture(input);
        if (!outcome.succeeded() && Host.couldNotLoad(outcome.errors())) {
            throw new IOException("LLVM cannot start on this machine. " + Host.NEEDS + "\n"
                    + outcome.errors().strip());
        }
        return outcome;
    }
}
