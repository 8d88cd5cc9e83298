package dev.jfortran.asr.modfile;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.SymbolRef;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads what {@link Encoder} wrote. It trusts its input, whose checksum has been verified. */
class Decoder {
    private final ByteBuffer input;
    private final List<String> strings = new ArrayList<>();
    private final List<SymbolRef> refs = new ArrayList<>();
    private int lastRangeHigh;

    /** Keeps its own position, so that threads can decode the same bytes. */
    Decoder(ByteBuffer input) {
        this.input = input.duplicate();
    }

    final int readCount() {
        return (int) readUnsigned();
    }

    final boolean readBool() {
        return readUnsigned() != 0;
    }

    final int readInt() {
        return (int) readLong();
    }

    final long readLong() {
        long folded = readUnsigned();
        return (folded >>> 1) ^ -(folded & 1);
    }

    final long readRange() {
        lastRangeHigh += readInt();
        return ((long) lastRangeHigh << Integer.SIZE) | Integer.toUnsignedLong(lastRangeHigh + readInt());
    }

    final BigInteger readBigint() {
        return new BigInteger(readArray());
    }

    final Bytes readBytes() {
        return Bytes.of(readArray());
    }

    final String readIdentifier() {
        return readString();
    }

    final String readString() {
        int known = readCount();
        if (known != 0) {
            return strings.get(known - 1);
        }
        String text = new String(readArray(), StandardCharsets.UTF_8);
        strings.add(text);
        return text;
    }

    final SymbolRef readRef() {
        int known = readCount();
        if (known != 0) {
            return refs.get(known - 1);
        }
        SymbolRef ref = readBool() ? readRef().child(readString()) : SymbolRef.top(readString());
        refs.add(ref);
        return ref;
    }

    /** Steps over a block, and gives a view of it. */
    final ByteBuffer readBlock() {
        int length = readCount();
        ByteBuffer block = input.slice(input.position(), length);
        input.position(input.position() + length);
        return block;
    }

    private byte[] readArray() {
        byte[] bytes = new byte[readCount()];
        input.get(bytes);
        return bytes;
    }

    private long readUnsigned() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = input.get();
            value |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return value;
            }
        }
    }
}
