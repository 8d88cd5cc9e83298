package dev.jfortran.semantics.call;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An analysed actual argument.
 *
 * @param words for a Hollerith constant, whose value is a string, the same text as an array of integers
 */
public record Actual(
        @Nullable String keyword, Expr value, @Nullable Expr words) {
    public Actual(@Nullable String keyword, Expr value) {
        this(keyword, value, null);
    }

    public static Actual of(Expr value) {
        return new Actual(null, value);
    }

    public static List<Actual> listOf(List<Expr> values) {
        List<Actual> actuals = new ArrayList<>(values.size());
        for (Expr value : values) {
            actuals.add(of(value));
        }
        return actuals;
    }

    public long range() {
        return value.range();
    }

    /** The types of arguments, for a message. */
    public static String describe(List<Actual> actuals) {
        List<String> types = new ArrayList<>();
        for (Actual actual : actuals) {
            types.add((actual.keyword == null ? "" : actual.keyword + "=") + DataTypes.describe(actual.value.type()));
        }
        return String.join(", ", types);
    }
}
