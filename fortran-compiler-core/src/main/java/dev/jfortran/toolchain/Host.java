package dev.jfortran.toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** What the built-in compiler needs of the machine it runs on. */
public final class Host {
    static final String TRIPLE = "x86_64-unknown-linux-gnu";

    /** Fixed by the x86-64 psABI. */
    static final String DYNAMIC_LINKER = "/lib64/ld-linux-x86-64.so.2";

    /** Where distributions keep 64-bit libraries; the last ones hold 32-bit libraries on some. */
    static final List<String> LIBRARY_DIRECTORIES = List.of(
            "/usr/local/lib/x86_64-linux-gnu",
            "/lib/x86_64-linux-gnu",
            "/usr/lib/x86_64-linux-gnu",
            "/usr/local/lib64",
            "/lib64",
            "/usr/lib64",
            "/usr/local/lib",
            "/lib",
            "/usr/lib");

    /** Named by the files that every system has, not those of its development packages. */
    static final List<String> BASE_LIBRARIES =
            List.of("libm.so.6", "libmvec.so.1", "libgcc_s.so.1", "libc.so.6", "ld-linux-x86-64.so.2");

    /** The {@code -l} names that the base libraries cover, since glibc 2.34. */
    static final Set<String> COVERED_BY_BASE = Set.of("c", "m", "mvec", "pthread", "dl", "rt", "util", "gcc_s");

    static final String NEEDS =
            "The built-in compiler needs Linux on x86-64 with glibc 2.34 or later, libstdc++ 12 or later and zlib."
                    + " Elsewhere, set fortran.compiler to gfortran, flang or lfortran.";

    private Host() {}

    /** Fails unless this is Linux on x86-64 with glibc. */
    public static void requireSupported() throws IOException {
        requireSupported(
                System.getProperty("os.name"), System.getProperty("os.arch"), Files.exists(Path.of(DYNAMIC_LINKER)));
    }

    static void requireSupported(String system, String processor, boolean hasGlibc) throws IOException {
        if (!system.equals("Linux") || !processor.equals("amd64")) {
            throw new IOException("this machine runs " + system + " on " + processor + ". " + NEEDS);
        }
        if (!hasGlibc) {
            throw new IOException("this machine has no glibc. " + NEEDS);
        }
    }

    /** Whether a tool's standard error shows that the dynamic linker could not start it. */
    static boolean couldNotLoad(String errors) {
        return errors.contains("error while loading shared libraries") || errors.contains(": version `GLIBC");
    }
}
