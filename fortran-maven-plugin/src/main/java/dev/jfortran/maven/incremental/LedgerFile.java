package dev.jfortran.maven.incremental;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.jfortran.maven.files.AtomicFiles;
import dev.jfortran.maven.files.ContentHashes;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A ledger on disk: a line with a checksum, then JSON.
 *
 * @param claimed outputs in folders that hold other people's files too
 */
record LedgerFile(Map<String, StepRecord> steps, List<String> claimed) {
    static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    /** Part of the checksum: raise it when the records' meaning changes, and old ledgers count as empty. */
    private static final String FORMAT = "1";

    /** A missing, damaged or foreign file reads as empty, which only makes every step run. */
    static LedgerFile read(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            String[] parts = new String(Files.readAllBytes(file), StandardCharsets.UTF_8).split("\n", 2);
            if (parts.length == 2 && parts[0].equals(checksum(parts[1]))) {
                return JSON.fromJson(parts[1], LedgerFile.class);
            }
        }
        return new LedgerFile(Map.of(), List.of());
    }

    void write(Path file) throws IOException {
        String json = JSON.toJson(this);
        AtomicFiles.write(file, checksum(json) + "\n" + json);
    }

    private static String checksum(String json) {
        return ContentHashes.ofTexts(List.of(FORMAT, json));
    }
}
