package dev.jfortran.maven.compilers.external;

import dev.jfortran.api.model.ModuleId;
import dev.jfortran.maven.compilers.CompilerTraits.Habit;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** LLVM's Fortran compiler. */
final class Flang extends GccStyleDialect {
    private static final Set<String> ALWAYS_SO = Set.of(
            "-fallow-argument-mismatch",
            "-std=legacy",
            "-fautomatic",
            "-fno-openmp",
            "-fcray-pointer",
            "-fdollar-ok",
            "-fallow-invalid-boz",
            "-frange-check");

    @Override
    public Set<String> ownModules() {
        return Set.of("omp_lib", "omp_lib_kinds", "cudadevice", "cooperative_groups", "flang_debug");
    }

    @Override
    public List<String> moduleFileNames(ModuleId module) {
        return List.of(module.toString().replace('@', '-') + ".mod");
    }

    @Override
    public Set<Habit> habits() {
        return Set.of(Habit.SEARCHES_SOURCE_FOLDERS, Habit.NEEDS_INDIRECT_MODULES, Habit.LACKS_QUAD_PRECISION);
    }

    @Override
    public List<String> commonArguments(Path root) {
        return List.of("-fno-color-diagnostics", "-x", "f95");
    }

    @Override
    public List<String> translate(String argument) {
        boolean withoutCounterpart = argument.startsWith("-fcheck=") || argument.startsWith("-ffree-line-length-");
        return withoutCounterpart || ALWAYS_SO.contains(argument) ? List.of() : List.of(argument);
    }
}
