package dev.jfortran.maven.compilers;

import dev.jfortran.maven.files.ContentHashes;
import dev.jfortran.maven.report.BuildFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings that apply to all code of a build, its dependencies' too. They never change what a source means. */
public record CodeSettings(String profile, String checks, String cpu) {
    public CodeSettings {
        if (!profile.equals("release") && !profile.equals("debug")) {
            throw new BuildFailure("fortran.profile must be release or debug, not '" + profile + "'.");
        }
    }

    /** Settings with the profile's own checks unless {@code checks} names some. */
    public static CodeSettings of(String profile, @Nullable String checks, String cpu) {
        return new CodeSettings(
                profile, Objects.requireNonNullElse(checks, profile.equals("debug") ? "all" : "none"), cpu);
    }

    /** The arguments for C, in gcc's spelling. */
    public List<String> cArguments() {
        List<String> arguments = new ArrayList<>(profile.equals("debug") ? List.of("-O0", "-g") : List.of("-O3"));
        if (!cpu.equals("generic")) {
            arguments.add("-march=" + cpu);
        }
        return arguments;
    }

    /** The arguments for Fortran, in gfortran's spelling. */
    public List<String> fortranArguments() {
        List<String> arguments = cArguments();
        if (!checks.equals("none")) {
            arguments.add("-fcheck=" + checks);
        }
        return arguments;
    }

    /** A key for these settings. It tells machines apart when code is made for the one at hand, as they may share a home folder. */
    public String identity() throws IOException {
        List<String> parts = fortranArguments();
        Path processors = Path.of("/proc/cpuinfo");
        if (cpu.equals("native") && Files.isReadable(processors)) {
            try (Stream<String> lines = Files.lines(processors)) {
                lines.filter(line -> line.startsWith("flags") || line.startsWith("Features"))
                        .findFirst()
                        .ifPresent(parts::add);
            }
        }
        return ContentHashes.ofTexts(parts);
    }
}
