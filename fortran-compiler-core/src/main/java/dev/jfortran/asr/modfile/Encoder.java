package dev.jfortran.asr.modfile;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.SymbolRef;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Writes the built-in types of the ASDL. Numbers take seven bits a byte. A name or a path is spelled out at first, and
 * given by its number after that.
 */
class Encoder {
    private final boolean keepsRanges;
    private final Map<String, Integer> strings = new HashMap<>();
    private final Map<SymbolRef, Integer> refs = new HashMap<>();
    private byte[] buffer = new byte[256];
    private int size;
    private int lastRangeHigh;

    Encoder(boolean keepsRanges) {
        this.keepsRanges = keepsRanges;
    }

    final byte[] toByteArray() {
        return Arrays.copyOf(buffer, size);
    }

    final void writeCount(int count) {
        writeUnsigned(count);
    }

    final void writeBool(boolean value) {
        writeUnsigned(value ? 1 : 0);
    }

    final void writeInt(int value) {
        writeLong(value);
    }

    /** Moves the sign to the lowest bit, so that small negative numbers are short. */
    final void writeLong(long value) {
        writeUnsigned((value << 1) ^ (value >> (Long.SIZE - 1)));
    }

    /** Each half of a range is close to the other, and to the range before. */
    final void writeRange(long range) {
        long kept = keepsRanges ? range : 0;
        int high = (int) (kept >> Integer.SIZE);
        writeInt(high - lastRangeHigh);
        writeInt((int) kept - high);
        lastRangeHigh = high;
    }

    final void writeBigint(BigInteger value) {
        writeBlock(value.toByteArray());
    }

    final void writeBytes(Bytes value) {
        writeBlock(value.toArray());
    }

    final void writeIdentifier(String name) {
        writeString(name);
    }

    final void writeString(String text) {
        Integer known = strings.putIfAbsent(text, strings.size() + 1);
        writeCount(known == null ? 0 : known);
        if (known == null) {
            writeBlock(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    final void writeRef(SymbolRef ref) {
        Integer known = refs.get(ref);
        writeCount(known == null ? 0 : known);
        if (known == null) {
            SymbolRef parent = ref.parent();
            writeBool(parent != null);
            if (parent != null) {
                writeRef(parent);
            }
            writeString(ref.name());
            refs.put(ref, refs.size() + 1);
        }
    }

    /** Writes bytes after their number. */
    final void writeBlock(byte[] block) {
        writeCount(block.length);
        reserve(block.length);
        System.arraycopy(block, 0, buffer, size, block.length);
        size += block.length;
    }

    private void writeUnsigned(long value) {
        reserve(Long.BYTES + 2);
        long rest = value;
        while ((rest & ~0x7fL) != 0) {
            buffer[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        buffer[size++] = (byte) rest;
    }

    private void reserve(int count) {
        if (count > buffer.length - size) {
            buffer = Arrays.copyOf(buffer, Math.max(2 * buffer.length, size + count));
        }
    }
}
