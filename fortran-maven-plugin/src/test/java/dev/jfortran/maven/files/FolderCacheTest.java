package dev.jfortran.maven.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderCacheTest {
    @TempDir
    Path folder;

    @Test
    void entriesUsedLongestAgoGoUntilTheRestFit() throws IOException {
        FolderCache cache = new FolderCache(folder.resolve("libraries"), 2500);
        fill(cache, "old", Duration.ofDays(3));
        fill(cache, "recent", Duration.ofDays(1));
        fill(cache, "new", Duration.ZERO);
        cache.trim();
        assertThat(Stream.of("old", "recent", "new").filter(cache::has)).containsExactly("recent", "new");
    }

    @Test
    void anEntryThatARunningBuildMayNeedStays() throws IOException {
        FolderCache cache = new FolderCache(folder.resolve("libraries"), 0);
        fill(cache, "busy", Duration.ofMinutes(10));
        cache.trim();
        assertThat(cache.has("busy")).isTrue();
    }

    @Test
    void aFolderThatTheCacheDidNotMakeStays() throws IOException {
        Path thesis = Files.createDirectories(folder.resolve("git/thesis")).resolve("text");
        Files.writeString(thesis, "precious");
        new FolderCache(folder.resolve("git"), 0).trim();
        assertThat(thesis).exists();
    }

    private static void fill(FolderCache cache, String key, Duration age) throws IOException {
        Path entry = cache.use(key, place -> Files.write(place.resolve("object"), new byte[1000]))
                .getParent();
        Files.setLastModifiedTime(
                entry.resolve("last-use"), FileTime.from(Instant.now().minus(age)));
    }
}
