package dev.jfortran.syntax.input;

import dev.jfortran.syntax.errors.InputMessage;
import dev.jfortran.syntax.errors.SyntaxError;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A macro of the traditional C preprocessor.
 *
 * @param parameters null for a macro that takes no argument list
 * @param body the replacement, in which {@link #JOINT} stands for each comment
 */
record Macro(long range, String name, @Nullable List<String> parameters, String body) {
    /** Separates two words until parameters are replaced, which is how tokens are pasted. */
    static final char JOINT = 0xFFFF;

    /** Reads what follows {@code #define}. */
    static Macro parse(String definition, long range) {
        String name = nameAtStart(definition, range);
        if (Characters.at(definition, name.length()) != '(') {
            return new Macro(range, name, null, trim(definition.substring(name.length())));
        }
        int close = definition.indexOf(')');
        if (close < 0) {
            throw new SyntaxError(range, InputMessage.BAD_MACRO_PARAMETERS, name);
        }
        String list = trim(definition.substring(name.length() + 1, close));
        List<String> parameters = new ArrayList<>();
        for (String item : list.isEmpty() ? new String[0] : list.split(",", -1)) {
            String parameter = trim(item);
            if (parameter.isEmpty() || Characters.skipWord(parameter, 0) < parameter.length()) {
                throw new SyntaxError(range, InputMessage.BAD_MACRO_PARAMETERS, name);
            }
            parameters.add(parameter);
        }
        return new Macro(range, name, parameters, trim(definition.substring(close + 1)));
    }

    static String nameAtStart(String text, long range) {
        if (!Characters.startsIdentifier(Characters.at(text, 0))) {
            throw new SyntaxError(range, InputMessage.MACRO_NAME_EXPECTED);
        }
        return text.substring(0, Characters.skipWord(text, 0));
    }

    /** The body with the arguments in place of the parameters, even inside quotes. */
    String substitute(List<String> arguments) {
        StringBuilder out = new StringBuilder();
        int at = 0;
        while (at < body.length()) {
            char c = body.charAt(at);
            int end = Characters.startsIdentifier(c) ? Characters.skipWord(body, at) : at + 1;
            int index = parameters == null ? -1 : parameters.indexOf(body.substring(at, end));
            if (index >= 0) {
                out.append(arguments.get(index));
            } else if (c != JOINT) {
                out.append(body, at, end);
            }
            at = end;
        }
        return out.toString();
    }

    /** Removes blanks and comments from both ends. */
    static String trim(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    private static boolean isSpace(char c) {
        return c == JOINT || Characters.isBlank(c);
    }
}
