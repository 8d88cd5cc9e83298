package dev.jfortran.generator.asdl;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/**
 * Writes the encoder and the decoder of module files. A sum is a tag and its fields, an optional value has a flag before
 * it, and a sequence its length. The hand-written base classes handle the built-in types.
 */
final class Serializer {
    private static final TypeName NOTHING = Schema.nullable(ClassName.get(Void.class));

    private final Schema schema;

    Serializer(Schema schema) {
        this.schema = schema;
    }

    TypeSpec encoder() {
        TypeSpec.Builder result = TypeSpec.classBuilder("NodeEncoder")
                .addModifiers(FINAL)
                .superclass(ClassName.get(Names.MODULE_FILES, "Encoder"))
                .addField(FieldSpec.builder(TypeName.INT, "SCHEMA_HASH", STATIC, FINAL)
                        .initializer("$L", schema.definitions().toString().hashCode())
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(TypeName.BOOLEAN, "keepsRanges")
                        .addStatement("super(keepsRanges)")
                        .build());
        for (Definition type : schema.definitions()) {
            MethodSpec.Builder method =
                    MethodSpec.methodBuilder("write" + type.javaName()).addParameter(type.javaClass(), "node");
            if (type.isEnum()) {
                method.addStatement("writeCount(node.ordinal())");
            } else if (type.isProduct()) {
                method.addCode(writeFields(type.constructors().get(0)));
            } else {
                method.addStatement("node.accept(this)");
                result.addSuperinterface(
                        ParameterizedTypeName.get(type.javaClass().nestedClass("Visitor"), NOTHING));
                type.constructors().forEach(constructor -> result.addMethod(visit(type, constructor)));
            }
            result.addMethod(method.build());
        }
        containers().forEach(field -> result.addMethod(containerWriter(field)));
        return result.build();
    }

    private MethodSpec visit(Definition type, Constructor constructor) {
        return MethodSpec.methodBuilder("visit")
                .addAnnotation(Override.class)
                .addModifiers(PUBLIC)
                .addParameter(constructor.recordClass(), "node")
                .returns(NOTHING)
                .addStatement("writeCount($L)", type.constructors().indexOf(constructor))
                .addCode(writeFields(constructor))
                .addStatement("return null")
                .build();
    }

    private static CodeBlock writeFields(Constructor constructor) {
        CodeBlock.Builder code = CodeBlock.builder();
        constructor.fields().forEach(field -> code.addStatement("write$L(node.$L())", suffix(field), field.javaName()));
        return code.build();
    }

    private MethodSpec containerWriter(Field field) {
        MethodSpec.Builder method =
                MethodSpec.methodBuilder("write" + suffix(field)).addParameter(schema.javaType(field), "value");
        String element = Names.upperCamel(field.type());
        if (field.isOptional()) {
            method.addStatement("writeBool(value != null)")
                    .beginControlFlow("if (value != null)")
                    .addStatement("write$L(value)", element);
        } else {
            method.addStatement("writeCount(value.size())")
                    .beginControlFlow("for ($T item : value)", schema.elementType(field))
                    .addStatement("write$L(item)", element);
        }
        return method.endControlFlow().build();
    }

    TypeSpec decoder() {
        TypeSpec.Builder result = TypeSpec.classBuilder("NodeDecoder")
                .addModifiers(FINAL)
                .superclass(ClassName.get(Names.MODULE_FILES, "Decoder"))
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(ByteBuffer.class, "input")
                        .addStatement("super(input)")
                        .build());
        for (Definition type : schema.definitions()) {
            MethodSpec.Builder method =
                    MethodSpec.methodBuilder("read" + type.javaName()).returns(type.javaClass());
            if (type.isEnum()) {
                String values = Names.constant(type.name()) + "_VALUES";
                result.addField(FieldSpec.builder(ArrayTypeName.of(type.javaClass()), values, STATIC, FINAL)
                        .initializer("$T.values()", type.javaClass())
                        .build());
                method.addStatement("return $L[readCount()]", values);
            } else if (type.isProduct()) {
                method.addStatement("return $L", construct(type.constructors().get(0)));
            } else {
                method.addCode(readSum(type));
            }
            result.addMethod(method.build());
        }
        containers().forEach(field -> result.addMethod(containerReader(field)));
        return result.build();
    }

    private static CodeBlock readSum(Definition type) {
        CodeBlock.Builder code = CodeBlock.builder().add("return switch (readCount()) {\n$>");
        for (int tag = 0; tag < type.constructors().size(); tag++) {
            code.addStatement(
                    "case $L -> $L", tag, construct(type.constructors().get(tag)));
        }
        return code.addStatement("default -> throw new $T($S)", IllegalStateException.class, "unknown " + type.name())
                .add("$<};\n")
                .build();
    }

    private static CodeBlock construct(Constructor constructor) {
        return CodeBlock.of(
                "new $T($L)",
                constructor.recordClass(),
                constructor.fields().stream()
                        .map(field -> CodeBlock.of("read$L()", suffix(field)))
                        .collect(CodeBlock.joining(", ")));
    }

    private MethodSpec containerReader(Field field) {
        MethodSpec.Builder method =
                MethodSpec.methodBuilder("read" + suffix(field)).returns(schema.javaType(field));
        String element = Names.upperCamel(field.type());
        if (field.isOptional()) {
            return method.addStatement("return readBool() ? read$L() : null", element)
                    .build();
        }
        return method.addStatement("int count = readCount()")
                .addStatement("$T items = new $T<>(count)", Schema.listOf(schema.elementType(field)), ArrayList.class)
                .beginControlFlow("for (int i = 0; i < count; i++)")
                .addStatement("items.add(read$L())", element)
                .endControlFlow()
                .addStatement(
                        schema.isEnum(field)
                                ? CodeBlock.of("return $T.copyOf(items)", Set.class)
                                : CodeBlock.of("return items"))
                .build();
    }

    /** One field of each optional or sequence type in use. */
    private Collection<Field> containers() {
        Map<String, Field> byType = new LinkedHashMap<>();
        schema.definitions().stream()
                .flatMap(type -> type.constructors().stream())
                .flatMap(constructor -> constructor.fields().stream())
                .filter(field -> field.isOptional() || field.isMany())
                .forEach(field -> byType.putIfAbsent(field.markedType(), field));
        return byType.values();
    }

    private static String suffix(Field field) {
        String element = Names.upperCamel(field.type());
        return switch (field.cardinality()) {
            case ONE -> element;
            case OPTIONAL -> "Optional" + element;
            case MANY -> element + "Sequence";
        };
    }
}
