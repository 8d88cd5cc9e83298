package dev.jfortran.toolchain;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** What the compiler's own build put in its jar: the runtime, the intrinsic modules, the identity. */
public final class Bundle {
    /** The bundle's folder among the classes. */
    public static final String FOLDER = "dev/jfortran/bundle/";

    public static final String RUNTIME = "libjfortran.a";

    /** The header for C code that works with descriptors, from the runtime archive's folder. */
    public static final String HEADER = "include/ISO_Fortran_binding.h";

    public static final String IDENTITY = "identity";
    public static final String MODULES = "modules/";

    /** Lists the intrinsic modules, one a line. */
    public static final String MODULE_NAMES = "module-names";

    /** The runtime's sources as exported C takes them. */
    public static final String SOURCES = "sources/";

    /** Lists those, one a line. */
    public static final String SOURCE_NAMES = "source-names";

    private Bundle() {}

    /** A hash of the compiler's classes, its runtime, its intrinsic modules and LLVM's version. */
    public static String identity() {
        return text(IDENTITY);
    }

    /** The names of the intrinsic modules. */
    public static List<String> moduleNames() {
        return text(MODULE_NAMES).lines().toList();
    }

    /** The content of an intrinsic module's file. */
    public static byte[] moduleFile(String fileName) {
        return read(MODULES + fileName);
    }

    /** Writes the runtime archive, and its header beside it, unless they are there. */
    public static void installRuntime(Path archive) throws IOException {
        AtomicFile.update(archive, read(RUNTIME));
        AtomicFile.update(archive.resolveSibling(HEADER), read(HEADER));
    }

    /** The names of the runtime's sources and headers, which all belong in one folder. */
    public static List<String> runtimeSourceNames() {
        return text(SOURCE_NAMES).lines().toList();
    }

    /** The content of one of those. */
    public static byte[] runtimeSource(String name) {
        return read(SOURCES + name);
    }

    /** Puts the runtime archive in a cache folder, mending a damaged copy, and returns its path. */
    public static Path unpackRuntime(Path cacheDirectory) throws IOException {
        Path archive = cacheDirectory.resolve("runtime").resolve(identity()).resolve(RUNTIME);
        installRuntime(archive);
        return archive;
    }

    private static String text(String name) {
        return new String(read(name), StandardCharsets.UTF_8);
    }

    private static byte[] read(String name) {
        try (InputStream content = Bundle.class.getResourceAsStream("/" + FOLDER + name)) {
            if (content == null) {
                throw new IllegalStateException("the compiler was built without " + FOLDER + name);
            }
            return content.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
