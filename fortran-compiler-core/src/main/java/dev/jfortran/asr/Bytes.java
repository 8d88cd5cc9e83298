package dev.jfortran.asr;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** An immutable sequence of bytes. */
public final class Bytes {

    private final byte[] data;

    private Bytes(byte[] data) {
        this.data = data;
    }

    public static Bytes of(byte[] data) {
        return new Bytes(data.clone());
    }

    /** A copy of the bytes from {@code start} up to {@code end}, exclusive. */
    public static Bytes of(byte[] data, int start, int end) {
        return new Bytes(Arrays.copyOfRange(data, start, end));
    }

    /** One byte per character. */
    public static Bytes ofLatin1(String text) {
        return new Bytes(text.getBytes(StandardCharsets.ISO_8859_1));
    }

    public int length() {
        return data.length;
    }

    public byte get(int index) {
        return data[index];
    }

    /** The bytes from {@code start} up to {@code end}, exclusive. */
    public Bytes slice(int start, int end) {
        return start == 0 && end == data.length ? this : of(data, start, end);
    }

    public byte[] toArray() {
        return data.clone();
    }

    public void copyTo(byte[] target, int offset) {
        System.arraycopy(data, 0, target, offset, data.length);
    }

    /** One character per byte. */
    public String toLatin1() {
        return new String(data, StandardCharsets.ISO_8859_1);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes that && Arrays.equals(data, that.data);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(data);
    }

    /** Two hexadecimal digits per byte. */
    @Override
    public String toString() {
        return HexFormat.of().formatHex(data);
    }
}
