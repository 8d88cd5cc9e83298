package dev.jfortran.generator.asdl;

import org.jspecify.annotations.Nullable;

/** A field of a constructor, such as {@code expr? step}. */
record Field(String type, Cardinality cardinality, String name) {
    /** How many values a field holds. */
    enum Cardinality {
        ONE(""),
        OPTIONAL("?"),
        MANY("*");

        private final String mark;

        Cardinality(String mark) {
            this.mark = mark;
        }
    }

    String javaName() {
        return Names.lowerCamel(name);
    }

    @Nullable
    Builtin builtin() {
        return Builtin.named(type);
    }

    boolean isOptional() {
        return cardinality == Cardinality.OPTIONAL;
    }

    boolean isMany() {
        return cardinality == Cardinality.MANY;
    }

    /** The type with its mark, as the ASDL writes it. */
    String markedType() {
        return type + cardinality.mark;
    }
}
