package dev.jfortran.api.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The values of {@code -finit-integer=}, {@code -finit-real=}, {@code -finit-logical=} and {@code -finit-character=}. */
public final class InitFlags {
    static final String PREFIX = "-finit-";

    private static final Map<String, Double> REALS = Map.of(
            "zero", 0.0,
            "inf", Double.POSITIVE_INFINITY,
            "-inf", Double.NEGATIVE_INFINITY,
            "nan", Double.NaN,
            "snan", Double.longBitsToDouble(0x7FF4000000000000L));

    private InitFlags() {}

    /** Notes the value of such an argument under the name of its type, and tells whether it is one. */
    static boolean accept(String argument, Map<String, String> values) {
        int equals = argument.indexOf('=');
        if (!argument.startsWith(PREFIX) || equals < 0) {
            return false;
        }
        String type = argument.substring(PREFIX.length(), equals);
        String value = argument.substring(equals + 1).toLowerCase(Locale.ROOT);
        switch (type) {
            case "integer" -> require(value.matches("[-+]?[0-9]{1,18}"), argument, List.of("an integer"));
            case "real" -> require(REALS.containsKey(value), argument, new ArrayList<>(new TreeSet<>(REALS.keySet())));
            case "logical" -> require(value.matches("true|false"), argument, List.of("true", "false"));
            case "character" ->
                require(
                        value.matches("[0-9]{1,3}") && Integer.parseInt(value) < 128,
                        argument,
                        List.of("a code from 0 to 127"));
            default -> {
                return false;
            }
        }
        values.put(type, value);
        return true;
    }

    private static void require(boolean valid, String argument, List<String> known) {
        if (!valid) {
            throw FlagSpelling.badValue(argument, known);
        }
    }

    /** The value for {@code integer} or for {@code character}. */
    public static @Nullable Long number(CompileOptions.Code code, String type) {
        String value = code.presets().get(type);
        return value == null ? null : Long.valueOf(value);
    }

    public static @Nullable Double real(CompileOptions.Code code) {
        String value = code.presets().get("real");
        return value == null ? null : REALS.get(value);
    }

    public static @Nullable Boolean logical(CompileOptions.Code code) {
        String value = code.presets().get("logical");
        return value == null ? null : Boolean.valueOf(value);
    }
}
