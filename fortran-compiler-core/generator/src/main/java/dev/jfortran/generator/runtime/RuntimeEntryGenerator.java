package dev.jfortran.generator.runtime;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jfortran.generator.runtime.EntryHeaders.Constant;
import dev.jfortran.generator.runtime.EntryHeaders.Parameter;
import dev.jfortran.generator.runtime.EntryHeaders.Prototype;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.Modifier;

/** Writes {@code RuntimeEntry} and {@code RuntimeConstants} from the runtime's entry headers. */
public final class RuntimeEntryGenerator {
    private static final String PACKAGE = "dev.jfortran.platform";
    private static final String SYMBOL_PREFIX = "jf_";
    private static final ClassName C_TYPE = ClassName.get(PACKAGE, "CType");
    private static final ClassName TRAIT = ClassName.get(PACKAGE, "EntryTrait");

    private RuntimeEntryGenerator() {}

    /** Takes the folder of entry headers and the output folder. */
    public static void main(String[] arguments) throws IOException {
        EntryHeaders headers = EntryHeaders.read(Path.of(arguments[0]));
        for (TypeSpec type : List.of(entries(headers), constants(headers))) {
            JavaFile.builder(PACKAGE, type).skipJavaLangImports(true).build().writeTo(Path.of(arguments[1]));
        }
    }

    private static TypeSpec entries(EntryHeaders headers) {
        TypeSpec.Builder type = TypeSpec.enumBuilder("RuntimeEntry")
                .addModifiers(Modifier.PUBLIC)
                .addJavadoc("The runtime's entry points, generated from its C headers.\n");
        for (Prototype prototype : headers.prototypes()) {
            String name = prototype.symbol().substring(SYMBOL_PREFIX.length()).toUpperCase(Locale.ROOT);
            type.addEnumConstant(name, entry(prototype));
        }
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        addProperty(type, constructor, ClassName.get(String.class), "symbol");
        addProperty(type, constructor, C_TYPE, "result");
        addProperty(type, constructor, listOf(C_TYPE), "parameters");
        addProperty(type, constructor, listOf(TRAIT), "traits");
        return type.addMethod(constructor.build()).build();
    }

    private static TypeSpec entry(Prototype prototype) {
        List<Parameter> parameters = prototype.parameters();
        return TypeSpec.anonymousClassBuilder(
                        "$S, $T.$L, $L, $L",
                        prototype.symbol(),
                        C_TYPE,
                        prototype.result(),
                        list(C_TYPE, parameters.stream().map(Parameter::type).toList()),
                        list(TRAIT, prototype.traits()))
                .addJavadoc(
                        "$L Takes ($L).\n",
                        prototype.comment(),
                        String.join(
                                ", ", parameters.stream().map(Parameter::name).toList()))
                .build();
    }

    private static void addProperty(
            TypeSpec.Builder owner, MethodSpec.Builder constructor, TypeName type, String name) {
        owner.addField(type, name, Modifier.PRIVATE, Modifier.FINAL);
        constructor.addParameter(type, name).addStatement("this.$1L = $1L", name);
        owner.addMethod(MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PUBLIC)
                .returns(type)
                .addStatement("return $L", name)
                .build());
    }

    private static TypeName listOf(ClassName element) {
        return ParameterizedTypeName.get(ClassName.get(List.class), element);
    }

    private static CodeBlock list(ClassName type, List<String> names) {
        return CodeBlock.of(
                "$T.of($L)",
                List.class,
                names.stream().map(n -> CodeBlock.of("$T.$L", type, n)).collect(CodeBlock.joining(", ")));
    }

    private static TypeSpec constants(EntryHeaders headers) {
        TypeSpec.Builder type = TypeSpec.classBuilder("RuntimeConstants")
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addJavadoc("Numbers shared with the runtime, generated from its C headers.\n")
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        for (Constant constant : headers.constants()) {
            type.addField(
                    FieldSpec.builder(int.class, constant.name(), Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                            .addJavadoc("$L\n", constant.comment())
                            .initializer("$L", constant.value())
                            .build());
        }
        return type.build();
    }
}
