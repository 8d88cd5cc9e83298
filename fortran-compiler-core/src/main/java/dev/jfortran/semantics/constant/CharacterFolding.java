package dev.jfortran.semantics.constant;

import dev.jfortran.asr.DataTypes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The character functions, on scalars. */
final class CharacterFolding {
    private CharacterFolding() {}

    static @Nullable Value fold(ConstantCall call) {
        return switch (call.name()) {
            case "achar", "char" -> text(call, new int[] {call.get(0).integer().intValue()});
            case "iachar", "ichar" -> call.result(code(call));
            case "len_trim" -> call.result(trimmedLength(call.get(0).text()));
            case "trim" ->
                text(
                        call,
                        Arrays.copyOf(
                                call.get(0).text(), trimmedLength(call.get(0).text())));
            case "adjustl" -> text(call, adjustLeft(call.get(0).text()));
            case "adjustr" -> text(call, adjustRight(call.get(0).text()));
            case "repeat" -> text(call, repeat(call));
            case "index", "scan", "verify" ->
                call.result(search(call, call.get(0).text(), call.get(1).text()));
            default -> null;
        };
    }

    private static Value text(ConstantCall call, int[] codes) {
        return Value.ofText(DataTypes.kind(call.type()), codes);
    }

    private static long code(ConstantCall call) {
        int[] text = call.get(0).text();
        if (text.length == 0) {
            throw call.badArgument();
        }
        return Integer.toUnsignedLong(text[0]);
    }

    private static int trimmedLength(int[] text) {
        int length = text.length;
        while (length > 0 && text[length - 1] == ' ') {
            length--;
        }
        return length;
    }

    private static int[] adjustLeft(int[] text) {
        int blanks = 0;
        while (blanks < text.length && text[blanks] == ' ') {
            blanks++;
        }
        return Operations.padded(Arrays.copyOfRange(text, blanks, text.length), text.length);
    }

    private static int[] adjustRight(int[] text) {
        int length = trimmedLength(text);
        int[] result = Operations.padded(new int[0], text.length);
        System.arraycopy(text, 0, result, text.length - length, length);
        return result;
    }

    private static int[] repeat(ConstantCall call) {
        int[] text = call.get(0).text();
        long copies = Math.min(call.get(1).toLong(), Integer.MAX_VALUE);
        if (copies < 0) {
            throw call.badArgument();
        }
        int[] result = new int[call.limits().checkLength(copies * text.length)];
        for (int i = 0; i < result.length; i++) {
            result[i] = text[i % text.length];
        }
        return result;
    }

    private static int search(ConstantCall call, int[] string, int[] other) {
        boolean isIndex = call.name().equals("index");
        boolean wantsMember = call.name().equals("scan");
        int positions = isIndex ? string.length - other.length + 1 : string.length;
        for (int n = 0; n < positions; n++) {
            int i = call.isTrue(2) ? positions - 1 - n : n;
            if (isIndex
                    ? Arrays.equals(string, i, i + other.length, other, 0, other.length)
                    : contains(other, string[i]) == wantsMember) {
                return i + 1;
            }
        }
        return 0;
    }

    private static boolean contains(int[] set, int code) {
        for (int member : set) {
            if (member == code) {
                return true;
            }
        }
        return false;
    }
}
