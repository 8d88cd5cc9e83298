package dev.jfortran.mlir;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable dictionary of attributes in insertion order; small, so searched linearly. */
public final class Attributes implements Attribute {
    public static final Attributes NONE = new Attributes(new String[0], new Attribute[0]);

    private final String[] names;
    private final Attribute[] values;

    private Attributes(String[] names, Attribute[] values) {
        this.names = names;
        this.values = values;
    }

    public static Attributes of(String name, Attribute value) {
        return new Attributes(new String[] {name}, new Attribute[] {value});
    }

    /** These attributes, with one added or replaced. */
    public Attributes with(String name, Attribute value) {
        int index = indexOf(name);
        int size = Math.max(names.length, index + 1);
        Attributes result = new Attributes(new String[size], new Attribute[size]);
        System.arraycopy(names, 0, result.names, 0, names.length);
        System.arraycopy(values, 0, result.values, 0, names.length);
        result.names[index] = name;
        result.values[index] = value;
        return result;
    }

    /** These attributes, with a unit attribute added if {@code present}. */
    public Attributes withFlag(String name, boolean present) {
        return present ? with(name, Unit.PRESENT) : this;
    }

    public @Nullable Attribute get(String name) {
        int index = indexOf(name);
        return index < names.length ? values[index] : null;
    }

    public int size() {
        return names.length;
    }

    public String name(int index) {
        return names[index];
    }

    public Attribute value(int index) {
        return values[index];
    }

    private int indexOf(String name) {
        int index = 0;
        while (index < names.length && !names[index].equals(name)) {
            index++;
        }
        return index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Attributes that
                && Arrays.equals(names, that.names)
                && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }

    @Override
    public void print(StringBuilder out) {
        out.append('{');
        for (int i = 0; i < names.length; i++) {
            out.append(i == 0 ? "" : ", ").append(names[i]);
            if (values[i] != Unit.PRESENT) {
                values[i].print(out.append(" = "));
            }
        }
        out.append('}');
    }
}
