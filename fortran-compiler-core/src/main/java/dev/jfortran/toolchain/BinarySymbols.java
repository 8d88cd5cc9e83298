package dev.jfortran.toolchain;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

/** The global symbols of ELF objects, archives and shared libraries, and the modules they record. */
public final class BinarySymbols {
    /** Holds the names of the modules that an object uses, each ended by a zero byte. */
    public static final String MODULES_SECTION = ".jfortran.modules";

    private static final byte[] ELF64_LITTLE_ENDIAN = {0x7f, 'E', 'L', 'F', 2, 1};
    private static final byte[] ARCHIVE = "!<arch>\n".getBytes(StandardCharsets.US_ASCII);
    private static final int MEMBER_HEADER_BYTES = 60;
    private static final int SECTION_HEADER_BYTES = 64;
    private static final int SYMBOL_BYTES = 24;
    private static final int ET_DYN = 3;
    private static final int SHT_SYMTAB = 2;
    private static final int SHT_DYNSYM = 11;
    private static final short SHN_UNDEF = 0;
    private static final short SHN_XINDEX = -1;

    private final Set<String> defined = new HashSet<>();
    private final Set<String> mentioned = new HashSet<>();
    private final Set<String> modules = new TreeSet<>();

    /** The names that the files define. */
    public Set<String> defined() {
        return defined;
    }

    /** The names that the files define or refer to. */
    public Set<String> mentioned() {
        return mentioned;
    }

    /** The modules that objects written by {@code jfortran -c} use. */
    public Set<String> modules() {
        return modules;
    }

    /** Adds a file. One of another kind, such as a linker script, is left to the linker. */
    public void read(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            if (channel.size() > Integer.MAX_VALUE) {
                throw new IOException(file + " is larger than the limit of 2 GB");
            }
            ByteBuffer content = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            if (startsWith(content, ARCHIVE)) {
                readArchive(content);
            } else {
                readElf(content);
            }
        } catch (IndexOutOfBoundsException | IllegalArgumentException | ArithmeticException e) {
            throw new IOException(file + " is damaged", e);
        }
    }

    private void readArchive(ByteBuffer archive) {
        int at = ARCHIVE.length;
        while (at + MEMBER_HEADER_BYTES <= archive.limit()) {
            int size = Integer.parseInt(StandardCharsets.US_ASCII
                    .decode(archive.slice(at + 48, 10))
                    .toString()
                    .strip());
            readElf(archive.slice(at + MEMBER_HEADER_BYTES, size));
            at += MEMBER_HEADER_BYTES + size + size % 2;
        }
    }

    private void readElf(ByteBuffer elf) {
        if (!startsWith(elf, ELF64_LITTLE_ENDIAN)
                || elf.order(ByteOrder.LITTLE_ENDIAN).getLong(0x28) == 0) {
            return;
        }
        int symbolTableType = elf.getShort(0x10) == ET_DYN ? SHT_DYNSYM : SHT_SYMTAB;
        // Counts that do not fit in the file header are held by the first section header.
        Section first = section(elf, 0);
        int count = elf.getShort(0x3c) == 0 ? first.size : elf.getChar(0x3c);
        Section names = section(elf, elf.getShort(0x3e) == SHN_XINDEX ? first.link : elf.getChar(0x3e));
        for (int i = 1; i < count; i++) {
            Section section = section(elf, i);
            if (section.type == symbolTableType) {
                readSymbols(elf, section, section(elf, section.link));
            } else if (text(elf, names.offset + section.name).equals(MODULES_SECTION)) {
                String list = StandardCharsets.US_ASCII
                        .decode(elf.slice(section.offset, section.size))
                        .toString();
                Collections.addAll(modules, list.split("\0"));
            }
        }
    }

    private void readSymbols(ByteBuffer elf, Section table, Section names) {
        for (int i = table.firstGlobal; i < table.size / SYMBOL_BYTES; i++) {
            int at = table.offset + i * SYMBOL_BYTES;
            String name = text(elf, names.offset + elf.getInt(at));
            mentioned.add(name);
            if (elf.getShort(at + 6) != SHN_UNDEF) {
                defined.add(name);
            }
        }
    }

    private record Section(int name, int type, int offset, int size, int link, int firstGlobal) {}

    private static Section section(ByteBuffer elf, int index) {
        int at = Math.toIntExact(elf.getLong(0x28) + (long) index * SECTION_HEADER_BYTES);
        return new Section(
                elf.getInt(at),
                elf.getInt(at + 4),
                elf.getInt(at + 24),
                elf.getInt(at + 32),
                elf.getInt(at + 40),
                elf.getInt(at + 44));
    }

    private static String text(ByteBuffer elf, int start) {
        int end = start;
        while (elf.get(end) != 0) {
            end++;
        }
        byte[] bytes = new byte[end - start];
        elf.get(start, bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static boolean startsWith(ByteBuffer content, byte[] magic) {
        return content.limit() >= magic.length && content.slice(0, magic.length).equals(ByteBuffer.wrap(magic));
    }
}
