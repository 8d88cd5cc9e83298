package dev.jfortran.asr.layout;

import dev.jfortran.asr.Bytes;
import java.math.BigInteger;

/** Integers as the target stores them. */
final class LittleEndian {
    private LittleEndian() {}

    /** The low bytes of the value in two's complement. */
    static Bytes encode(BigInteger value, int size) {
        byte[] bigEndian = value.toByteArray();
        byte sign = (byte) (value.signum() < 0 ? -1 : 0);
        byte[] bytes = new byte[size];
        for (int i = 0; i < size; i++) {
            bytes[i] = i < bigEndian.length ? bigEndian[bigEndian.length - 1 - i] : sign;
        }
        return Bytes.of(bytes);
    }

    static BigInteger signed(Bytes bytes, int offset, int size) {
        return new BigInteger(bigEndian(bytes, offset, size));
    }

    static BigInteger unsigned(Bytes bytes, int offset, int size) {
        return new BigInteger(1, bigEndian(bytes, offset, size));
    }

    private static byte[] bigEndian(Bytes bytes, int offset, int size) {
        byte[] reversed = new byte[size];
        for (int i = 0; i < size; i++) {
            reversed[size - 1 - i] = bytes.get(offset + i);
        }
        return reversed;
    }
}
