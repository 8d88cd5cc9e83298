package dev.jfortran.toolchain;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Unpacks the few parts of the LLVM jar that are used, into LLVM's usual folder layout. */
public final class LlvmJar {
    public static final String VERSION = "20.1.7-1.5.12";

    private static final String ROOT = "org/bytedeco/llvm/linux-x86_64/";
    private static final String HEADERS = "lib/clang/20/include/";

    /** The libraries take the names that the tools look for, which saves links. */
    private static final List<Part> PARTS = List.of(
            new Part(HEADERS + "stddef.h", HEADERS + "stddef.h"),
            new Part("libLLVM.so", "lib/libLLVM.so.20.1"),
            new Part("libclang-cpp.so", "lib/libclang-cpp.so.20.1"),
            new Part("clang", "bin/clang"),
            new Part("lld", "bin/lld"),
            new Part("llvm-ar", "bin/llvm-ar"));

    private record Part(String entry, String file) {}

    private LlvmJar() {}

    /** LLVM's home in a cache folder. */
    public static Path homeIn(Path cacheDirectory) {
        return cacheDirectory.resolve("llvm-" + VERSION);
    }

    /** Whether {@link #unpack} has run to its end for {@code home}. */
    public static boolean isUnpacked(Path home) {
        for (Part part : PARTS) {
            if (!Files.isRegularFile(home.resolve(part.file))) {
                return false;
            }
        }
        return true;
    }

    /** Each file appears whole or not at all, and the tools last, so concurrent builds need no lock. */
    public static void unpack(Path jar, Path home) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                if (name.startsWith(ROOT + HEADERS)
                        && name.lastIndexOf('/') < (ROOT + HEADERS).length()
                        && !entry.isDirectory()) {
                    extract(zip, name, home.resolve(name.substring(ROOT.length())));
                }
            }
            for (Part part : PARTS) {
                extract(zip, ROOT + part.entry, home.resolve(part.file));
            }
        }
    }

    private static void extract(ZipFile zip, String name, Path target) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new IOException(zip.getName() + " is not the LLVM jar: it has no " + name);
        }
        if (Files.isRegularFile(target) && Files.size(target) == entry.getSize()) {
            return;
        }
        try (AtomicFile file = new AtomicFile(target);
                InputStream content = zip.getInputStream(entry)) {
            Files.copy(content, file.temporary());
            if (!name.startsWith(ROOT + HEADERS)) {
                Files.setPosixFilePermissions(file.temporary(), PosixFilePermissions.fromString("rwxr-xr-x"));
            }
            file.commit();
        }
    }
}
