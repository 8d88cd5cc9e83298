package dev.jfortran.maven.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Folders that projects share, each named by a key, within a limit on their size. Builds may use it at the same time. */
public final class FolderCache {
    /** An entry used so recently may belong to a build that is still running, and is kept whatever the limit. */
    private static final Duration IN_USE = Duration.ofHours(2);

    private static final String LAST_USE = "last-use";

    private final Path entries;
    private final Path locks;
    private final long maxBytes;

    public FolderCache(Path entries, long maxBytes) {
        this.entries = entries;
        locks = entries.resolveSibling(entries.getFileName() + "-locks");
        this.maxBytes = maxBytes;
    }

    /** What to do in an entry's folder, which may be new, complete or damaged. */
    public interface Use<T> {
        T in(Path folder) throws IOException;
    }

    /** Gives {@code use} the entry {@code key} for itself. It must not use another entry meanwhile. */
    public <T> T use(String key, Use<T> use) throws IOException {
        return FolderLock.holding(lockOf(key), () -> {
            Path folder = Files.createDirectories(entries.resolve(key));
            // Also at the start, so that what a killed build leaves is known as an entry.
            markUsed(folder);
            try {
                return use.in(folder);
            } finally {
                markUsed(folder);
            }
        });
    }

    public boolean has(String key) {
        return Files.isDirectory(entries.resolve(key));
    }

    /** Deletes the entries used longest ago, until the rest fit the limit. */
    public void trim() throws IOException {
        Map<Path, Instant> lastUses = new HashMap<>();
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(entries, FolderCache::isEntry)) {
            folders.forEach(folder -> lastUses.put(folder, lastUse(folder)));
        }
        List<Map.Entry<Path, Instant>> newestFirst = new ArrayList<>(lastUses.entrySet());
        newestFirst.sort(Map.Entry.<Path, Instant>comparingByValue().reversed());
        long total = 0;
        for (Map.Entry<Path, Instant> entry : newestFirst) {
            Path folder = entry.getKey();
            total += size(folder.toFile());
            if (total > maxBytes && isIdle(folder)) {
                FolderLock.holding(lockOf(folder.getFileName().toString()), () -> {
                    if (isIdle(folder)) {
                        Folders.delete(folder);
                    }
                    return folder;
                });
            }
        }
    }

    /** Lock files can never be deleted safely, so keys share a fixed number of them. */
    private Path lockOf(String key) {
        return locks.resolve(Integer.toString(key.hashCode() & 0xFF));
    }

    private static void markUsed(Path folder) throws IOException {
        Files.write(folder.resolve(LAST_USE), new byte[] {'\n'});
    }

    /** The user chooses the cache's place, and may have folders of their own there, as in ~/git. */
    private static boolean isEntry(Path folder) {
        return Files.isRegularFile(folder.resolve(LAST_USE));
    }

    private static boolean isIdle(Path folder) {
        return lastUse(folder).isBefore(Instant.now().minus(IN_USE));
    }

    // These two use java.io.File, which takes it calmly when another build deletes a file under it.

    private static Instant lastUse(Path folder) {
        return Instant.ofEpochMilli(folder.resolve(LAST_USE).toFile().lastModified());
    }

    private static long size(File file) {
        File[] children = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
        return children == null
                ? file.length()
                : Arrays.stream(children).mapToLong(FolderCache::size).sum();
    }
}
