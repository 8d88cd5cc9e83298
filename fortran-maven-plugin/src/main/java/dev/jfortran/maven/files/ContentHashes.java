package dev.jfortran.maven.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** The hashes of files, each taken once in a build unless the build writes that file. Thread-safe. */
public final class ContentHashes {
    /** The hash of a file that does not exist. */
    public static final String ABSENT = "absent";

    private static final int HASH_BYTES = 16;

    private final Map<Path, Reading> known = new ConcurrentHashMap<>();

    /** A file's hash, and its stamp from just before that was taken. */
    private record Reading(String stamp, String hash) {}

    /** The hash of {@code file}'s content, or {@link #ABSENT}. */
    public String of(Path file) throws IOException {
        Reading reading = known.get(file);
        if (reading == null) {
            String stamp = stamp(file);
            reading = new Reading(stamp, stamp.equals(ABSENT) ? ABSENT : read(file));
            known.put(file, reading);
        }
        return reading.hash();
    }

    /** Whether {@code file} has been written to since this build hashed it. */
    public boolean wasTouched(Path file) throws IOException {
        Reading reading = known.get(file);
        return reading != null && !reading.stamp().equals(stamp(file));
    }

    /** To be called after files were written or deleted. */
    public void forget(Collection<Path> files) {
        files.forEach(known::remove);
    }

    /** A hash of a list of texts, in which their boundaries count. */
    public static String ofTexts(Collection<String> texts) {
        MessageDigest digest = newDigest();
        for (String text : texts) {
            digest.update((text.length() + ":" + text).getBytes(StandardCharsets.UTF_8));
        }
        return finish(digest);
    }

    private static String stamp(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return ABSENT;
        }
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        return attributes.size() + " " + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS);
    }

    private static String read(Path file) throws IOException {
        MessageDigest digest = newDigest();
        byte[] buffer = new byte[16 * 1024];
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                digest.update(buffer, 0, count);
            }
        }
        return finish(digest);
    }

    private static String finish(MessageDigest digest) {
        return HexFormat.of().formatHex(digest.digest(), 0, HASH_BYTES);
    }

    private static MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
