package dev.jfortran.generator.asdl;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;

/** Writes the operation ids, each with its schema: the table of its fields and their storage. */
final class OpTables {
    static final ClassName ASR_OP = Names.dialect("AsrOp");
    private static final ClassName OP_SCHEMA = Names.dialect("OpSchema");
    private static final ClassName FIELD_SCHEMA = Names.dialect("FieldSchema");

    private final Dialect dialect;

    OpTables(Dialect dialect) {
        this.dialect = dialect;
    }

    TypeSpec generate() {
        TypeSpec.Builder result = TypeSpec.enumBuilder(ASR_OP)
                .addModifiers(PUBLIC)
                .addSuperinterface(Names.dialect("NodeKind"))
                .addField(OP_SCHEMA, "schema", PRIVATE, FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(OP_SCHEMA, "schema")
                        .addStatement("this.schema = schema")
                        .build())
                .addMethod(MethodSpec.methodBuilder("schema")
                        .addAnnotation(Override.class)
                        .addModifiers(PUBLIC)
                        .returns(OP_SCHEMA)
                        .addStatement("return schema")
                        .build());
        for (Op op : dialect.ops()) {
            result.addEnumConstant(
                    op.id(), TypeSpec.anonymousClassBuilder(schema(op)).build());
        }
        return result.build();
    }

    private CodeBlock schema(Op op) {
        return CodeBlock.of(
                "new $T($S, $S, $L, $T.of($L), $T.of($>$>$L$<$<))",
                OP_SCHEMA,
                op.mlirName(),
                op.type().name(),
                dialect.hasResult(op.type().name()),
                List.class,
                op.regions().stream().map(name -> CodeBlock.of("$S", name)).collect(CodeBlock.joining(", ")),
                List.class,
                op.stored().stream().map(this::field).collect(CodeBlock.joining(",")));
    }

    private CodeBlock field(Op.Slot slot) {
        Field field = slot.field();
        TypeName element =
                slot.holdsOperations() ? NodeClasses.NODE : dialect.schema().elementType(field);
        return CodeBlock.of(
                "\nnew $T($S, $S, $T.class, $T.$L, $T.$L, $L, $L)",
                FIELD_SCHEMA,
                field.name(),
                field.type(),
                element.box(),
                FIELD_SCHEMA.nestedClass("Cardinality"),
                field.cardinality(),
                Names.dialect("FieldStorage"),
                slot.storage(),
                slot.position(),
                slot.storage().isRegion() && dialect.hasResult(field.type()));
    }
}
