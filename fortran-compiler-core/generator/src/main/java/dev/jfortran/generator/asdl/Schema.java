package dev.jfortran.generator.asdl;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** The checked contents of an ASDL file. */
final class Schema {
    private static final AnnotationSpec NULLABLE = AnnotationSpec.builder(
                    ClassName.get("org.jspecify.annotations", "Nullable"))
            .build();

    private final Map<String, Definition> definitions = new LinkedHashMap<>();

    Schema(List<Definition> all) {
        for (Definition definition : all) {
            if (definitions.put(definition.name(), definition) != null) {
                throw new SchemaException("the type " + definition.name() + " is defined twice");
            }
        }
        for (Definition definition : all) {
            for (Constructor constructor : definition.constructors()) {
                constructor.fields().forEach(field -> check(constructor, field));
            }
        }
    }

    private void check(Constructor constructor, Field field) {
        String place = constructor.name() + "." + field.name();
        if (field.builtin() == null && !definitions.containsKey(field.type())) {
            throw new SchemaException(place + " has the undefined type " + field.type());
        }
        if (SourceVersion.isKeyword(field.javaName())) {
            throw new SchemaException(place + " is named by a Java keyword");
        }
    }

    static TypeName nullable(TypeName type) {
        return type.box().annotated(NULLABLE);
    }

    static TypeName listOf(TypeName element) {
        return ParameterizedTypeName.get(ClassName.get(List.class), element.box());
    }

    List<Definition> definitions() {
        return List.copyOf(definitions.values());
    }

    /** The sums and products. */
    List<Definition> nodeTypes() {
        return definitions.values().stream().filter(type -> !type.isEnum()).toList();
    }

    Definition definition(String name) {
        return Objects.requireNonNull(definitions.get(name), name);
    }

    boolean isEnum(Field field) {
        return field.builtin() == null && definition(field.type()).isEnum();
    }

    boolean isNode(Field field) {
        return field.builtin() == null && !isEnum(field);
    }

    /** Whether a value of this type is of the other type, or may hold one at any depth. */
    boolean reaches(String from, String to) {
        return reaches(from, to, new HashSet<>());
    }

    private boolean reaches(String from, String to, Set<String> seen) {
        if (from.equals(to)) {
            return true;
        }
        return definitions.containsKey(from)
                && seen.add(from)
                && definition(from).constructors().stream()
                        .flatMap(constructor -> constructor.fields().stream())
                        .anyMatch(field -> reaches(field.type(), to, seen));
    }

    /** The Java type of one value of the field. */
    TypeName elementType(Field field) {
        Builtin builtin = field.builtin();
        return builtin != null ? builtin.javaType() : definition(field.type()).javaClass();
    }

    TypeName javaType(Field field) {
        TypeName element = elementType(field);
        return switch (field.cardinality()) {
            case ONE -> element;
            case OPTIONAL -> nullable(element);
            case MANY -> isEnum(field) ? ParameterizedTypeName.get(ClassName.get(Set.class), element) : listOf(element);
        };
    }
}
