package dev.jfortran.semantics.global;

import dev.jfortran.semantics.call.Mismatch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An external procedure as its definition or one reference has it (F2018 15.4.2.2). Each list has the result first, and
 * then the arguments. The lists are joined into strings, since every link reads and compares thousands of them.
 *
 * @param names the names of the result and the dummies; empty for a reference through an implicit interface
 * @param forms one of the letters below for each
 */
public record Signature(String name, long range, String names, String types, String forms) {
    static final String SEPARATOR = ";";
    static final String NO_RESULT = "-";
    static final String ANY_TYPE = "*";

    static final char SCALAR = 's';
    static final char ARRAY = 'a';

    /** An array element or a string, which may stand for a scalar or for an array. */
    static final char SEQUENCE = 'e';

    /** What is passed in a way that only an explicit interface tells. */
    static final char DESCRIBED = 'd';

    /** The first way in which this reference does not suit a definition; null if there is none. */
    public @Nullable Mismatch mismatch(Signature definition) {
        for (int i = 0; i < definition.forms.length(); i++) {
            if ((definition.forms.charAt(i) == DESCRIBED) != (i < forms.length() && forms.charAt(i) == DESCRIBED)) {
                GlobalMessage message =
                        names.isEmpty() ? GlobalMessage.NEEDS_EXPLICIT_INTERFACE : GlobalMessage.DIFFERS_FROM_INTERFACE;
                return Mismatch.of(range, message, name, split(definition.names).get(i));
            }
        }
        Mismatch mismatch = types.equals(definition.types) ? null : typeMismatch(definition);
        return mismatch != null ? mismatch : rankMismatch(definition);
    }

    private @Nullable Mismatch typeMismatch(Signature definition) {
        List<String> given = split(types);
        List<String> wanted = split(definition.types);
        boolean isCall = given.get(0).equals(NO_RESULT);
        if (isCall != wanted.get(0).equals(NO_RESULT)) {
            return Mismatch.of(range, GlobalMessage.WRONG_KIND_OF_PROCEDURE, name, isCall ? "subroutine" : "function");
        } else if (differ(wanted.get(0), given.get(0))) {
            return Mismatch.of(range, GlobalMessage.RESULT_TYPE, name, wanted.get(0), given.get(0));
        } else if (given.size() != wanted.size()) {
            return Mismatch.of(range, GlobalMessage.ARGUMENT_COUNT, name, wanted.size() - 1, given.size() - 1);
        }
        for (int i = 1; i < wanted.size(); i++) {
            if (differ(wanted.get(i), given.get(i))) {
                return Mismatch.of(
                        range,
                        GlobalMessage.ARGUMENT_TYPE,
                        split(definition.names).get(i),
                        name,
                        wanted.get(i),
                        given.get(i));
            }
        }
        return null;
    }

    private @Nullable Mismatch rankMismatch(Signature definition) {
        for (int i = 1; i < forms.length(); i++) {
            char wanted = definition.forms.charAt(i);
            char given = forms.charAt(i);
            if (wanted != given && wanted != SEQUENCE && given != SEQUENCE) {
                return Mismatch.of(
                        range,
                        GlobalMessage.ARGUMENT_RANK,
                        split(definition.names).get(i),
                        name,
                        describe(wanted),
                        describe(given));
            }
        }
        return null;
    }

    private static String describe(char form) {
        return form == ARRAY ? "an array" : "a scalar";
    }

    private static boolean differ(String wanted, String given) {
        return !wanted.equals(given) && !wanted.equals(ANY_TYPE) && !given.equals(ANY_TYPE);
    }

    private static List<String> split(String joined) {
        return List.of(joined.split(SEPARATOR, -1));
    }
}
