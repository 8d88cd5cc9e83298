package dev.jfortran.source;

import java.nio.charset.StandardCharsets;

/** Turns source bytes, held one to a {@code char}, into text for people. */
public final class SourceText {
    private static final char MALFORMED = 0xFFFD;

    private SourceText() {}

    /** Reads the bytes as UTF-8 if they are valid as such, and as Latin-1 otherwise. */
    public static String decode(String bytes) {
        String text = new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
        return text.indexOf(MALFORMED) < 0 ? text : bytes;
    }

    /** The UTF-8 bytes of the text, one to a {@code char}. */
    public static String encode(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
    }
}
