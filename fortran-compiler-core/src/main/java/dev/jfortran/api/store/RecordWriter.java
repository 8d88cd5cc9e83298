package dev.jfortran.api.store;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** Writes the fields that a {@link RecordReader} reads back in the same order. */
public final class RecordWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    public RecordWriter number(int number) {
        out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(number).array());
        return this;
    }

    public RecordWriter range(long range) {
        out.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(range).array());
        return this;
    }

    public RecordWriter bytes(byte[] bytes) {
        number(bytes.length);
        out.writeBytes(bytes);
        return this;
    }

    public RecordWriter text(String text) {
        return bytes(text.getBytes(StandardCharsets.UTF_8));
    }

    public RecordWriter texts(Collection<String> texts) {
        number(texts.size());
        for (String text : texts) {
            text(text);
        }
        return this;
    }

    /** Writes the entries in the order of their keys. */
    public RecordWriter table(Map<String, String> table) {
        number(table.size());
        for (Map.Entry<String, String> entry : new TreeMap<>(table).entrySet()) {
            text(entry.getKey()).text(entry.getValue());
        }
        return this;
    }

    public byte[] toBytes() {
        return out.toByteArray();
    }
}
