package dev.jfortran.toolchain;

import java.util.ArrayList;
import java.util.List;

/** The text of an {@code @file}, quoted as GNU's and LLVM's tools expect. */
public final class ResponseFile {
    private ResponseFile() {}

    /** Text that a tool reads back as exactly {@code arguments}. */
    public static String format(List<String> arguments) {
        StringBuilder text = new StringBuilder();
        for (String argument : arguments) {
            text.append('"')
                    .append(argument.replace("\\", "\\\\").replace("\"", "\\\""))
                    .append("\"\n");
        }
        return text.toString();
    }

    /** The arguments in {@code text}: white space separates, quotes group, a backslash escapes. */
    public static List<String> parse(String text) {
        List<String> arguments = new ArrayList<>();
        StringBuilder argument = new StringBuilder();
        boolean started = false;
        char quote = 0;
        for (int i = text.startsWith("\uFEFF") ? 1 : 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (quote == 0 && Character.isWhitespace(c)) {
                if (started) {
                    arguments.add(argument.toString());
                }
                argument.setLength(0);
                started = false;
                continue;
            }
            started = true;
            if (c == '\\' && i + 1 < text.length()) {
                argument.append(text.charAt(++i));
            } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : 0;
            } else {
                argument.append(c);
            }
        }
        if (started) {
            arguments.add(argument.toString());
        }
        return arguments;
    }
}
