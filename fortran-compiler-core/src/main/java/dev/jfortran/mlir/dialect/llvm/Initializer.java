package dev.jfortran.mlir.dialect.llvm;

import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.Image;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Cuts the image of a global into the members of a packed structure, which LLVM can state briefly. */
public final class Initializer {
    /** Repeats up to this size are written out, so that LLVM can fold loads from them cheaply. */
    private static final long LARGEST_EXPANDED = 4096;

    private Initializer() {}

    /** The runs that cover the whole global; one run of zeros if nothing else is in it. */
    public static List<Image.Run> members(Global global) {
        List<Image.Run> members = new ArrayList<>();
        Image image = global.image();
        long zeros = 0;
        for (Image.Run run : global.runs()) {
            if (run.size() == 0 || run instanceof Image.Zeros || (run instanceof Image.Bytes bytes && bytes.isZero())) {
                zeros += run.size();
                continue;
            }
            addZeros(zeros, members);
            zeros = 0;
            add(run, members);
        }
        // Distinct definitions need distinct addresses, so none is empty.
        long size = Math.max(global.size(), global.isDefinition() ? 1 : 0);
        zeros += size - (image == null ? 0 : image.size());
        addZeros(zeros, members);
        return members;
    }

    /** Whether a member is a vector of equal integers, rather than a string. */
    public static boolean isSplat(Image.Bytes bytes) {
        return bytes.size() > LARGEST_EXPANDED && bytes.repeatsAnInteger();
    }

    /** The element of a splat. */
    public static BigInteger element(Image.Bytes bytes) {
        return new BigInteger(
                new StringBuilder(bytes.pattern()).reverse().toString().getBytes(StandardCharsets.ISO_8859_1));
    }

    /** Appends all bytes as a string literal. */
    public static void quote(Image.Bytes bytes, StringBuilder out) {
        StringBuilder once = new StringBuilder();
        bytes.escapePattern(once);
        out.append('"')
                .append(once.toString().repeat(Math.toIntExact(bytes.count())))
                .append('"');
    }

    private static void addZeros(long size, List<Image.Run> members) {
        if (size > 0) {
            members.add(new Image.Zeros(size));
        }
    }

    private static void add(Image.Run run, List<Image.Run> members) {
        if (!(run instanceof Image.Bytes bytes) || bytes.size() <= LARGEST_EXPANDED) {
            members.add(run);
            return;
        }
        String first = bytes.pattern().substring(0, 1);
        Image.Bytes rest = bytes.isUniform() ? new Image.Bytes(first, bytes.size()) : bytes;
        // A vector is padded to a power of two, so only such lengths will do.
        while (isSplat(rest) && Long.bitCount(rest.count()) > 1) {
            long count = Long.highestOneBit(rest.count());
            members.add(new Image.Bytes(rest.pattern(), count));
            rest = new Image.Bytes(rest.pattern(), rest.count() - count);
        }
        members.add(rest);
    }
}
