package dev.jfortran.mlir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable constant attached to an operation. A dialect adds its own by implementing this. */
public interface Attribute {
    /** Appends this attribute in MLIR syntax. */
    void print(StringBuilder out);

    /** An attribute whose presence is all that it says. */
    enum Unit implements Attribute {
        PRESENT;

        @Override
        public void print(StringBuilder out) {
            out.append("unit");
        }
    }

    /** A string. */
    record Text(String value) implements Attribute {
        @Override
        public void print(StringBuilder out) {
            Printer.quote(value, out);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Text that && value.equals(that.value);
        }

        @Override
        public int hashCode() {
            return value.hashCode();
        }
    }

    /** A type. */
    record OfType(Type type) implements Attribute {
        @Override
        public void print(StringBuilder out) {
            type.print(out);
        }
    }

    /** The name of a symbol of the module. */
    record Symbol(String name) implements Attribute {
        @Override
        public void print(StringBuilder out) {
            Printer.symbol(name, out);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Symbol that && name.equals(that.name);
        }

        @Override
        public int hashCode() {
            return name.hashCode();
        }
    }

    /** A list of attributes. */
    record Array(List<? extends Attribute> elements) implements Attribute {
        public Array {
            elements = List.copyOf(elements);
        }

        @Override
        public void print(StringBuilder out) {
            out.append('[');
            for (int i = 0; i < elements.size(); i++) {
                elements.get(i).print(i == 0 ? out : out.append(", "));
            }
            out.append(']');
        }
    }
}
