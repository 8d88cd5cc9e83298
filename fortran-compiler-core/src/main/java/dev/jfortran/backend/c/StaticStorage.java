package dev.jfortran.backend.c;

import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.Image;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.mlir.dialect.fortran.Storage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Writes a global as an array of bytes, or as a structure if its initial value has addresses or long gaps. */
final class StaticStorage {
    /** Keeps the text of a long repetition short, since C11 cannot initialize a range. */
    static final String REPEAT = "#define TWICE(bytes) bytes bytes";

    private static final int LONGEST_GAP = 64;
    private static final int LONGEST_REPETITION = 1024;
    private static final int BYTES_PER_LINE = 32;

    private final String name;
    private final Global global;
    private final Predicate<String> isFunction;
    private final List<String> members = new ArrayList<>();
    private final List<String> values = new ArrayList<>();

    /** The member that is being filled: its literals, the bytes that are not yet in one, and its size. */
    private final List<String> literals = new ArrayList<>();

    private final StringBuilder bytes = new StringBuilder();
    private long size;
    private boolean repeats;

    StaticStorage(CFragment.Variable variable, Predicate<String> isFunction) {
        this.name = Identifiers.of(variable.name());
        this.global = variable.storage();
        this.isFunction = isFunction;
        Image image = global.image();
        long gap = 0;
        for (Image.Run run : global.runs()) {
            if (run instanceof Image.Address address) {
                endMember(gap);
                add(address);
                gap = 0;
            } else if (run instanceof Image.Bytes data && !data.isZero()) {
                skip(gap);
                add(data);
                gap = 0;
            } else {
                gap += run.size();
            }
        }
        endMember(gap + Math.max(1, global.size()) - (image == null ? 0 : image.size()));
    }

    /** Whether it needs {@link #REPEAT}. */
    boolean repeats() {
        return repeats;
    }

    /** The definition of its structure's type, or nothing. */
    String type() {
        return isArray() ? "" : "struct " + name + "_Storage { " + String.join(" ", members) + " };\n";
    }

    /** Its declaration, between the storage class and the initializer. */
    String declarator() {
        String qualifiers = (global.isThreadLocal() ? "_Thread_local " : "") + (global.isConstant() ? "const " : "");
        if (!global.isDefinition()) {
            return qualifiers + "char " + name + "[]";
        } else if (isArray()) {
            return (global.alignment() > 1 ? "_Alignas(" + global.alignment() + ") " : "") + qualifiers + "char " + name
                    + '[' + Math.max(1, global.size()) + ']';
        }
        return "_Alignas(" + Math.max(global.alignment(), Storage.alignment(RefType.BYTES)) + ") " + qualifiers
                + "struct " + name + "_Storage " + name;
    }

    /** Its initial value. Only a common block that has none may go without, as a tentative definition. */
    String initializer() {
        if (global.linkage() == Linkage.COMMON && global.image() == null) {
            return "";
        }
        return " = " + (isArray() ? values.get(0) : "{\n    " + String.join(",\n    ", values) + '}');
    }

    private boolean isArray() {
        return members.size() == 1 && members.get(0).startsWith("char part");
    }

    private void add(Image.Address address) {
        boolean isCode = isFunction.test(address.symbol());
        members.add((isCode ? "procedure part" : "char *part") + members.size() + ';');
        values.add((isCode ? "(procedure)&" : "(char *)&")
                + Identifiers.of(address.symbol())
                + (address.addend() == 0 ? "" : " + " + address.addend()));
    }

    private void add(Image.Bytes data) {
        size += data.size();
        int perPiece = Math.max(1, LONGEST_REPETITION / data.pattern().length());
        long pieces = data.count() / perPiece;
        if (pieces < 2) {
            bytes.append(data.pattern().repeat((int) data.count()));
            return;
        }
        repeats = true;
        bytes.append(data.pattern().repeat((int) (data.count() % perPiece)));
        endLiteral();
        String piece = Literals.string(data.pattern().repeat(perPiece));
        String whole = piece;
        for (long bit = Long.highestOneBit(pieces) >> 1; bit > 0; bit >>= 1) {
            whole = "TWICE(" + whole + ')' + ((pieces & bit) == 0 ? "" : "\n    " + piece);
        }
        literals.add(whole);
    }

    private void skip(long gap) {
        if (gap > LONGEST_GAP) {
            endMember(gap);
        } else {
            bytes.append("\0".repeat((int) gap));
            size += gap;
        }
    }

    private void endLiteral() {
        for (int start = 0; start < bytes.length(); start += BYTES_PER_LINE) {
            literals.add(Literals.string(bytes.substring(start, Math.min(bytes.length(), start + BYTES_PER_LINE))));
        }
        bytes.setLength(0);
    }

    /** Ends the member with this many zeros, which C supplies. */
    private void endMember(long zeros) {
        endLiteral();
        if (size + zeros > 0) {
            members.add("char part" + members.size() + '[' + (size + zeros) + "];");
            values.add(literals.isEmpty() ? "{0}" : String.join("\n    ", literals));
        }
        literals.clear();
        size = 0;
    }
}
