package dev.jfortran.api.options;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How one source file is compiled. Start from {@link #defaults} and add arguments by {@link #with}.
 *
 * @param source how the text is read
 * @param language what the text means
 * @param code what is generated from it
 * @param warnings which warnings are reported
 * @param warningsAreErrors whether a reported warning fails the compilation
 */
public record CompileOptions(
        Source source, Language language, Code code, Warnings warnings, boolean warningsAreErrors) {

    /** The line length that stands for no limit. */
    public static final int UNLIMITED = 0;

    /** The options that no argument has changed: {@code -O0}, no checks. */
    public static CompileOptions defaults() {
        return new CompileOptions(
                new Source(Form.BY_SUFFIX, 72, UNLIMITED, Preprocessing.BY_SUFFIX, true, Map.of(), Set.of(), List.of()),
                new Language("gnu", false, false, false, false, false, false, false, false, Set.of()),
                new Code(
                        0,
                        false,
                        "generic",
                        false,
                        true,
                        Map.of(),
                        Set.of(),
                        Set.of(),
                        ByteOrder.NATIVE,
                        Backend.MLIR_NEW,
                        false),
                Warnings.DEFAULT,
                false);
    }

    /**
     * These options as changed by gfortran-style compile arguments, the later winning.
     *
     * @param directory what relative paths in the arguments start from
     * @throws UsageException if an argument is not a compile option
     */
    public CompileOptions with(List<String> arguments, Path directory) {
        CompileFlags flags = new CompileFlags(this, directory);
        ArgumentCursor cursor = new ArgumentCursor(arguments);
        while (cursor.hasNext()) {
            String argument = cursor.next();
            if (!flags.accept(argument, cursor)) {
                throw new UsageException("unknown compile option '" + argument + "'");
            }
        }
        return flags.options();
    }

    /** Canonical arguments that turn {@link #defaults} into these options; fit for keys. */
    public List<String> toArguments() {
        return FlagSpelling.of(this);
    }

    /**
     * How a file's text is read.
     *
     * @param predefinedMacros false for {@code -undef}
     * @param defines macros and their replacement text, in the order given
     * @param undefines predefined macros to leave out
     * @param includeDirectories searched for include files, and after the module path for modules
     */
    public record Source(
            Form form,
            int fixedLineLength,
            int freeLineLength,
            Preprocessing preprocessing,
            boolean predefinedMacros,
            Map<String, String> defines,
            Set<String> undefines,
            List<Path> includeDirectories) {}

    /**
     * The options that change what a program means.
     *
     * @param standard the value of {@code -std=}
     * @param saveLocals {@code -fno-automatic}
     * @param threadsConcurrent {@code -fdo-concurrent-to-openmp=host}
     */
    public record Language(
            String standard,
            boolean implicitNone,
            boolean defaultReal8,
            boolean defaultDouble8,
            boolean defaultInteger8,
            boolean saveLocals,
            boolean allowArgumentMismatch,
            boolean openmp,
            boolean threadsConcurrent,
            Set<Legacy> legacy) {}

    /**
     * The options of code generation.
     *
     * @param optimization 0 to 3
     * @param cpu {@code generic}, {@code native} or an LLVM CPU name
     * @param fuses false for {@code -ffp-contract=off}
     * @param presets by the name of a type, what {@link InitFlags} give its local variables
     * @param verify whether the IR is verified after every stage ({@code --verify-ir})
     */
    public record Code(
            int optimization,
            boolean debugInfo,
            String cpu,
            boolean fastMath,
            boolean fuses,
            Map<String, String> presets,
            Set<Check> checks,
            Set<Trap> traps,
            ByteOrder convert,
            Backend backend,
            boolean verify) {}

    /** The source form. */
    public enum Form {
        BY_SUFFIX,
        FREE,
        FIXED
    }

    /** Whether the C preprocessor runs. */
    public enum Preprocessing {
        BY_SUFFIX,
        ON,
        OFF
    }

    /** {@code -w}, nothing, or {@code -Wall}. */
    public enum Warnings {
        NONE,
        DEFAULT,
        ALL
    }

    /** What old code may rely on. Each is spelled as its option is after {@code -f}. */
    public enum Legacy {
        BACKSLASH,
        D_LINES_AS_CODE,
        D_LINES_AS_COMMENTS,
        INIT_DERIVED,
        INIT_LOCAL_ZERO,
        NO_RANGE_CHECK,
        WRAPV
    }

    /** The values of {@code -fcheck=}. */
    public enum Check {
        ARRAY_TEMPS,
        BITS,
        BOUNDS,
        DO,
        MEM,
        POINTER,
        RECURSION
    }

    /** The values of {@code -ffpe-trap=}. */
    public enum Trap {
        INVALID,
        DENORMAL,
        ZERO,
        OVERFLOW,
        UNDERFLOW,
        INEXACT
    }

    /** The values of {@code -fconvert=}. */
    public enum ByteOrder {
        NATIVE,
        SWAP,
        BIG_ENDIAN,
        LITTLE_ENDIAN
    }

    /** The values of {@code --backend=}. */
    public enum Backend {
        MLIR_NEW,
        C
    }
}
