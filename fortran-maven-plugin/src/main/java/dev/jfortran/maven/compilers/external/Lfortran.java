package dev.jfortran.maven.compilers.external;

import dev.jfortran.api.model.ModuleId;
import dev.jfortran.maven.compilers.CompilerTraits.Habit;
import dev.jfortran.maven.report.BuildFailure;
import dev.jfortran.maven.sources.PortableOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** LFortran. It ignores {@code -f} options that it does not know, so those that change meaning are refused here. */
final class Lfortran implements Dialect {
    private static final List<String> MACROS = List.of(
            "__LFORTRAN__",
            "__LFORTRAN_MAJOR__",
            "__LFORTRAN_MINOR__",
            "__LFORTRAN_PATCHLEVEL__",
            "__VERSION__",
            "__linux__",
            "__APPLE__",
            "_WIN32",
            "__x86_64__",
            "__aarch64__");

    private static final Pattern SAFE_IN_A_SHELL = Pattern.compile("[\\p{L}\\w@+=:,./-]+");

    private static final Map<String, List<String>> SPELLINGS = Map.ofEntries(
            Map.entry("-ffixed-form", List.of("--fixed-form")),
            Map.entry("-ffree-form", List.of()),
            Map.entry("-ffixed-line-length-72", List.of()),
            Map.entry("-cpp", List.of("--cpp")),
            Map.entry("-nocpp", List.of("--no-cpp")),
            Map.entry("-fimplicit-none", List.of("--disable-implicit-typing")),
            Map.entry("-fno-implicit-none", List.of()),
            Map.entry("-fallow-argument-mismatch", List.of("--implicit-argument-casting")),
            Map.entry("-std=legacy", List.of("--implicit-argument-casting", "--legacy-array-sections")),
            Map.entry("-fdefault-integer-8", List.of("-fdefault-integer-8")),
            Map.entry("-fautomatic", List.of()),
            Map.entry("-fconvert=native", List.of()),
            Map.entry("-fopenmp", List.of("--openmp")),
            Map.entry("-fno-openmp", List.of()),
            Map.entry("-shared", List.of("--shared")));

    @Override
    public Set<String> ownModules() {
        return Set.of("omp_lib");
    }

    /** It cannot list its macros, so it is asked to expand those that it may have. */
    @Override
    public List<String> predefinedMacros(Probe probe, List<String> arguments) throws IOException {
        Path question = Files.createTempFile("macros", ".F90");
        try {
            Files.write(question, MACROS);
            List<String> answers = probe.output(List.of("--cpp", "-E", question.toString()))
                    .lines()
                    .toList();
            return IntStream.range(0, Math.min(MACROS.size(), answers.size()))
                    .filter(i -> !answers.get(i).equals(MACROS.get(i)))
                    .mapToObj(i -> MACROS.get(i) + "=" + answers.get(i))
                    .toList();
        } finally {
            Files.delete(question);
        }
    }

    @Override
    public List<String> moduleFileNames(ModuleId module) {
        return List.of(module.fileName());
    }

    @Override
    public Set<Habit> habits() {
        return Set.of(Habit.SEARCHES_SOURCE_FOLDERS, Habit.NEEDS_INDIRECT_MODULES, Habit.LACKS_QUAD_PRECISION);
    }

    @Override
    public List<String> commonArguments(Path root) {
        return List.of(
                "--no-color",
                "--no-error-banner",
                "--no-style-suggestions",
                "--separate-compilation",
                "--implicit-typing",
                "--implicit-interface");
    }

    @Override
    public List<String> translate(String argument) {
        List<String> spelling = SPELLINGS.get(argument);
        if (spelling != null) {
            return spelling;
        }
        if (argument.startsWith("-fcheck=")
                || argument.startsWith("-ffree-line-length-")
                || argument.startsWith("-march=")) {
            return List.of();
        }
        if (PortableOption.setBy(argument).isPresent()) {
            throw new BuildFailure(
                    "lfortran has no counterpart of " + argument + ", which changes what the code means.");
        }
        return List.of(argument);
    }

    /** It has no response files, and puts linker options after all files: archives are named twice in place of a group. */
    @Override
    public List<String> linkCommand(String executable, List<String> arguments, Path scratch) {
        for (String argument : arguments) {
            if (!SAFE_IN_A_SHELL.matcher(argument).matches()) {
                throw new BuildFailure("lfortran links through a shell without quoting, so it cannot be given '"
                        + argument + "'. Use names without spaces or punctuation.");
            }
        }
        List<String> command = new ArrayList<>(List.of(executable));
        arguments.stream().filter(argument -> !argument.endsWith("-group")).forEach(command::add);
        arguments.stream().filter(argument -> argument.endsWith(".a")).forEach(command::add);
        return command;
    }
}
