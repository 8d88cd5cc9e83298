package dev.jfortran.generator.asdl;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** A type that the ASDL defines: a sum, a product, or an enumeration, which is a sum without fields. */
record Definition(String name, List<Field> attributes, List<Constructor> constructors) {
    boolean isProduct() {
        return constructors.get(0).isProduct();
    }

    boolean isEnum() {
        return constructors.stream()
                .allMatch(constructor -> constructor.fields().isEmpty());
    }

    String javaName() {
        return Names.upperCamel(name);
    }

    ClassName viewClass() {
        return Names.dialect(javaName() + "Op");
    }

    ClassName javaClass() {
        return Names.asr(javaName());
    }
}
