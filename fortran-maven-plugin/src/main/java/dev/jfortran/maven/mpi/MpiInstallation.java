package dev.jfortran.maven.mpi;

import dev.jfortran.api.ChildProcess;
import dev.jfortran.api.model.ProcessResult;
import dev.jfortran.maven.compilers.CompilerTraits;
import dev.jfortran.maven.compilers.CompilerTraits.Habit;
import dev.jfortran.maven.report.BuildFailure;
import dev.jfortran.maven.sources.PkgConfig;
import dev.jfortran.maven.sources.SourceFile;
import dev.jfortran.maven.sources.SourceSet;
import dev.jfortran.maven.sources.SystemLibraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An installed Open MPI or MPICH: where its include files are, and what links to its Fortran bindings. */
public record MpiInstallation(List<Path> includeDirectories, SystemLibraries libraries) {
    /** Asks the given wrapper, or else the first wrapper or pkg-config package that answers. */
    public static MpiInstallation find(@Nullable String wrapper, Path directory) {
        for (String candidate : wrapper == null ? List.of("mpifort", "mpif90") : List.of(wrapper)) {
            MpiInstallation found = ask(directory, candidate, "-show");
            if (found != null) {
                return found;
            }
        }
        if (wrapper != null) {
            throw new BuildFailure("fortran.mpiWrapper is not an MPI wrapper that can be used: '" + wrapper
                    + " -show' names no folder that holds mpif.h.");
        }
        MpiInstallation openMpi = ask(directory, "pkg-config", "--cflags-only-I", "--libs", "ompi-fort");
        MpiInstallation mpich =
                openMpi != null ? null : ask(directory, "pkg-config", "--cflags-only-I", "--libs", "mpich");
        if (mpich != null) {
            return mpich.withFortranBindings();
        } else if (openMpi == null) {
            throw new BuildFailure("MPI is needed, but neither mpifort, mpif90 nor pkg-config knows of one with mpif.h."
                    + " Install the development package of Open MPI or MPICH, or set fortran.mpiWrapper.");
        }
        return openMpi;
    }

    /** The sources that stand for it, written to {@code folder} if {@code compiler} needs any. */
    public SourceSet sourceSet(Path folder, CompilerTraits compiler) throws IOException {
        List<SourceFile> sources = new ArrayList<>();
        if (!compiler.has(Habit.READS_SYSTEM_MODULES)) {
            Path module = MpiModule.writeTo(folder);
            sources.add(new SourceFile(module, module.getFileName().toString(), folder, List.of()));
        }
        List<Path> searched = new ArrayList<>(includeDirectories);
        if (compiler.has(Habit.LACKS_QUAD_PRECISION) && HeadersWithoutQuad.writeTo(folder, includeDirectories)) {
            searched.add(0, folder);
        }
        return new SourceSet("MPI", folder, sources, List.of(), searched, Set.of(), List.of(), libraries);
    }

    private static @Nullable MpiInstallation ask(Path directory, String... command) {
        ProcessResult result;
        try {
            result = new ChildProcess(List.of(command), directory, PkgConfig.ENVIRONMENT, null).capture();
        } catch (IOException notInstalled) {
            return null;
        }
        PkgConfig flags = PkgConfig.parse(result.output(), directory);
        if (!result.succeeded()
                || flags.includeDirectories().stream().noneMatch(each -> Files.isRegularFile(each.resolve("mpif.h")))) {
            return null;
        }
        // The other words are the wrapper's compiler, and options for it alone.
        List<String> forLinker = flags.libraries().linkerArguments().stream()
                .filter(word -> word.startsWith("-l") || word.startsWith("-Wl,"))
                .toList();
        return new MpiInstallation(
                flags.includeDirectories().stream().distinct().toList(),
                new SystemLibraries(flags.libraries().names(), flags.libraries().directories(), forLinker));
    }

    /** MPICH's package names only its C library, beside which lies libmpifort, or Debian's libmpichfort. */
    private MpiInstallation withFortranBindings() {
        String name = libraries.arguments().contains("-lmpich") ? "mpichfort" : "mpifort";
        return new MpiInstallation(
                includeDirectories, new SystemLibraries(List.of(name), List.of(), List.of()).followedBy(libraries));
    }
}
