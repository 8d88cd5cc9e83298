package dev.jfortran.maven.mpi;

import dev.jfortran.api.AtomicFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Open MPI's mpif.h declares MPI_Sizeof for REAL128, so a compiler without that kind cannot include it at all. */
final class HeadersWithoutQuad {
    private static final String MAIN = "mpif.h";
    private static final String SIZEOF = "mpif-sizeof.h";
    private static final Pattern QUAD_SPECIFIC =
            Pattern.compile("(?ims)^ *SUBROUTINE (P?MPI_Sizeof_(?:real|complex)128_\\w+)\\(.*?END SUBROUTINE \\1$");

    private HeadersWithoutQuad() {}

    /** Writes copies without those declarations to {@code folder}; false if the installation needs none. */
    static boolean writeTo(Path folder, List<Path> includeDirectories) throws IOException {
        for (Path directory : includeDirectories) {
            if (Files.isRegularFile(directory.resolve(MAIN)) && Files.isRegularFile(directory.resolve(SIZEOF))) {
                String text = Files.readString(directory.resolve(SIZEOF), StandardCharsets.ISO_8859_1);
                AtomicFiles.write(
                        folder.resolve(SIZEOF), QUAD_SPECIFIC.matcher(text).replaceAll(""));
                // The original would find the original beside it.
                AtomicFiles.write(folder.resolve(MAIN), Files.readAllBytes(directory.resolve(MAIN)));
                return true;
            }
        }
        return false;
    }
}
