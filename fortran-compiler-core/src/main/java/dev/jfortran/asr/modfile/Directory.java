package dev.jfortran.asr.modfile;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Named blocks of bytes in order, each of which can be decoded alone. The names are read at the first look-up. */
final class Directory {
    private final ByteBuffer bytes;
    private volatile @Nullable Map<String, ByteBuffer> entries;

    Directory(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    static byte[] encode(Map<String, byte[]> entries) {
        Encoder out = new Encoder(false);
        out.writeCount(entries.size());
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            out.writeString(entry.getKey());
            out.writeBlock(entry.getValue());
        }
        return out.toByteArray();
    }

    @Nullable
    ByteBuffer find(String name) {
        return entries().get(name);
    }

    // Threads that race here read equal maps, and either may stay.
    Map<String, ByteBuffer> entries() {
        Map<String, ByteBuffer> known = entries;
        if (known == null) {
            known = new LinkedHashMap<>();
            Decoder in = new Decoder(bytes);
            for (int left = in.readCount(); left > 0; left--) {
                known.put(in.readString(), in.readBlock());
            }
            entries = known;
        }
        return known;
    }
}
