package dev.jfortran.mlir.dialect.fortran;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Printer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The initial contents of a global, as runs that stay small however many bytes they cover. */
public record Image(List<Run> runs) implements Attribute {
    public Image {
        runs = List.copyOf(runs);
    }

    /** A stretch of an image. */
    public sealed interface Run {
        long size();
    }

    /** Zero bytes. */
    public record Zeros(long size) implements Run {}

    /** The address of a symbol, plus a number of bytes. */
    public record Address(String symbol, long addend) implements Run {
        @Override
        public long size() {
            return Storage.size(RefType.BYTES);
        }
    }

    /** Bytes, each held as one ISO 8859-1 character, repeated {@code count} times. */
    public record Bytes(String pattern, long count) implements Run {
        private static final int WIDEST_INTEGER = 16;

        public static Bytes of(byte[] bytes) {
            return repeated(bytes, 1);
        }

        public static Bytes repeated(byte[] bytes, long count) {
            return new Bytes(new String(bytes, StandardCharsets.ISO_8859_1), count);
        }

        public boolean isZero() {
            for (int i = 0; i < pattern.length(); i++) {
                if (pattern.charAt(i) != 0) {
                    return false;
                }
            }
            return true;
        }

        /** Whether all bytes are the same. */
        public boolean isUniform() {
            return pattern.chars().allMatch(c -> c == pattern.charAt(0));
        }

        /** Whether the pattern has the size of an integer type. */
        public boolean repeatsAnInteger() {
            return pattern.length() <= WIDEST_INTEGER && Integer.bitCount(pattern.length()) == 1;
        }

        /** Appends the pattern, once, as the inside of a string literal. */
        public void escapePattern(StringBuilder out) {
            for (int i = 0; i < pattern.length(); i++) {
                Printer.escape((byte) pattern.charAt(i), out);
            }
        }

        @Override
        public long size() {
            return pattern.length() * count;
        }
    }

    public static Image of(byte[] bytes) {
        return new Image(List.of(Bytes.of(bytes)));
    }

    public long size() {
        long size = 0;
        for (Run run : runs) {
            size += run.size();
        }
        return size;
    }

    @Override
    public void print(StringBuilder out) {
        out.append('[');
        for (int i = 0; i < runs.size(); i++) {
            out.append(i == 0 ? "" : ", ");
            Run run = runs.get(i);
            if (run instanceof Bytes bytes) {
                bytes.escapePattern(out.append(bytes.count == 1 ? "\"" : "{repeat = \""));
                out.append(bytes.count == 1 ? "\"" : "\", count = " + bytes.count + "}");
            } else if (run instanceof Address address) {
                Printer.symbol(address.symbol, out.append("{address = "));
                out.append(", addend = ").append(address.addend).append('}');
            } else {
                out.append("{zeros = ").append(run.size()).append('}');
            }
        }
        out.append(']');
    }
}
