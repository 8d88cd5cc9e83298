package dev.jfortran.mlir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable dictionary of attributes in insertion order; small, so searched linearly. */
public final class Attributes implements Attribute {
    public static final Attributes NONE = new Attributes(new Object[0]);

    /** Each name and then its value: one array, as a long procedure has millions of these. */
    private final Object[] entries;

    private Attributes(Object[] entries) {
        this.entries = entries;
    }

    public static Attributes of(String name, Attribute value) {
        return new Attributes(new Object[] {name, value});
    }

    /** These attributes, with one added or replaced. */
    public Attributes with(String name, Attribute value) {
        int index = indexOf(name);
        Object[] result = Arrays.copyOf(entries, 2 * Math.max(size(), index + 1));
        result[2 * index] = name;
        result[2 * index + 1] = value;
        return new Attributes(result);
    }

    /** These attributes, with a unit attribute added if {@code present}. */
    public Attributes withFlag(String name, boolean present) {
        return present ? with(name, Unit.PRESENT) : this;
    }

    public @Nullable Attribute get(String name) {
        int index = indexOf(name);
        return index < size() ? value(index) : null;
    }

    public int size() {
        return entries.length / 2;
    }

    public String name(int index) {
        return (String) entries[2 * index];
    }

    public Attribute value(int index) {
        return (Attribute) entries[2 * index + 1];
    }

    private int indexOf(String name) {
        int index = 0;
        while (index < size() && !name(index).equals(name)) {
            index++;
        }
        return index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Attributes that && Arrays.equals(entries, that.entries);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(entries);
    }

    @Override
    public void print(StringBuilder out) {
        out.append('{');
        for (int i = 0; i < size(); i++) {
            out.append(i == 0 ? "" : ", ").append(name(i));
            if (value(i) != Unit.PRESENT) {
                value(i).print(out.append(" = "));
            }
        }
        out.append('}');
    }
}
