package dev.jfortran.asr.modfile;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32C;

/** What surrounds the contents of a file: a signature, a checksum, the format's version and the compiler's identity. */
enum Envelope {
    MODULE_FILE("JFORTMOD", "module file"),
    COMPANION("JFORTASR", "companion file");

    /** Rises with each change of the format that is not a change of the ASDL. */
    private static final int REVISION = 1;

    private static final int CHECKSUM = 8;
    private static final int CHECKED = CHECKSUM + Integer.BYTES;
    private static final int FOREIGN_PREFIX = 64;

    private final String signature;
    private final String noun;

    Envelope(String signature, String noun) {
        this.signature = signature;
        this.noun = noun;
    }

    byte[] seal(String compiler, byte[] contents) {
        Encoder out = new Encoder(false);
        out.writeInt(REVISION);
        out.writeInt(NodeEncoder.SCHEMA_HASH);
        out.writeString(compiler);
        out.writeBlock(contents);
        byte[] checked = out.toByteArray();
        return ByteBuffer.allocate(CHECKED + checked.length)
                .put(signature.getBytes(StandardCharsets.ISO_8859_1))
                .putInt(checksum(ByteBuffer.wrap(checked)))
                .put(checked)
                .array();
    }

    /** The contents of a file that this compiler sealed. */
    ByteBuffer open(byte[] file, String compiler) throws ModuleFileException {
        String start = new String(file, 0, Math.min(file.length, FOREIGN_PREFIX), StandardCharsets.ISO_8859_1);
        if (!start.startsWith(signature) && !signature.startsWith(start)) {
            throw new ModuleFileException(describeForeign(start));
        }
        if (file.length <= CHECKED) {
            throw new ModuleFileException("is damaged");
        }
        ByteBuffer checked = ByteBuffer.wrap(file, CHECKED, file.length - CHECKED);
        if (checked.getInt(CHECKSUM) != checksum(checked)) {
            throw new ModuleFileException("is damaged");
        }
        Decoder in = new Decoder(checked);
        if (in.readInt() != REVISION
                || in.readInt() != NodeEncoder.SCHEMA_HASH
                || !in.readString().equals(compiler)) {
            throw new ModuleFileException("was written by another version of jfortran");
        }
        return in.readBlock();
    }

    /** gfortran compresses its module files with gzip. Flang's are Fortran text under a comment line. */
    private String describeForeign(String start) {
        if (start.startsWith("\037\213") || start.startsWith("GFORTRAN module")) {
            return "was written by gfortran";
        }
        return start.contains("!mod$") ? "was written by flang" : "is not a jfortran " + noun;
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.duplicate());
        return (int) checksum.getValue();
    }
}
