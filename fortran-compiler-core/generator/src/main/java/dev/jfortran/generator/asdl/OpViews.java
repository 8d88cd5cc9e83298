package dev.jfortran.generator.asdl;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.SEALED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;

/** Writes the typed views over operations, which mirror the ASR records, and their lowering dispatch. */
final class OpViews {
    private static final ClassName NODE_OP = Names.dialect("NodeOp");

    private final Dialect dialect;
    private final Schema schema;

    OpViews(Dialect dialect) {
        this.dialect = dialect;
        this.schema = dialect.schema();
    }

    TypeSpec generate(Definition type) {
        if (type.isProduct()) {
            return view(dialect.ops(type).get(0), NODE_OP).build();
        }
        ClassName loweringClass = type.viewClass().nestedClass("Lowering");
        TypeSpec.Builder result = wrapper(type.viewClass(), NODE_OP).addModifiers(ABSTRACT, SEALED);
        TypeSpec.Builder lowering =
                TypeSpec.interfaceBuilder(loweringClass).addModifiers(PUBLIC).addTypeVariable(NodeClasses.RESULT);
        for (Op.Slot slot : dialect.ops(type).get(0).stored()) {
            if (type.attributes().contains(slot.field())) {
                result.addMethod(signature(slot).addModifiers(ABSTRACT).build());
            }
        }
        result.addMethod(dispatch(loweringClass).addModifiers(ABSTRACT).build());
        for (Op op : dialect.ops(type)) {
            lowering.addMethod(MethodSpec.methodBuilder("lower")
                    .addModifiers(PUBLIC, ABSTRACT)
                    .addParameter(op.viewClass(), "op")
                    .returns(NodeClasses.RESULT)
                    .build());
            result.addType(view(op, type.viewClass())
                    .addModifiers(STATIC)
                    .addMethod(dispatch(loweringClass)
                            .addAnnotation(Override.class)
                            .addStatement("return lowering.lower(this)")
                            .build())
                    .build());
        }
        return result.addType(lowering.build()).build();
    }

    /** The class that gives each operation its view. */
    TypeSpec factory() {
        CodeBlock.Builder cases = CodeBlock.builder().add("return switch (($T) op.kind()) {\n$>", OpTables.ASR_OP);
        dialect.ops().forEach(op -> cases.addStatement("case $L -> $T.wrap(op)", op.id(), op.viewClass()));
        return TypeSpec.classBuilder("Views")
                .addModifiers(FINAL)
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build())
                .addMethod(MethodSpec.methodBuilder("of")
                        .addModifiers(STATIC)
                        .addParameter(OpBuilders.OPERATION, "op")
                        .returns(NODE_OP)
                        .addCode(cases.add("$<};\n").build())
                        .build())
                .build();
    }

    private static MethodSpec.Builder dispatch(ClassName lowering) {
        return MethodSpec.methodBuilder("dispatch")
                .addModifiers(PUBLIC)
                .addTypeVariable(NodeClasses.RESULT)
                .addParameter(ParameterizedTypeName.get(lowering, NodeClasses.RESULT), "lowering")
                .returns(NodeClasses.RESULT);
    }

    private static TypeSpec.Builder wrapper(ClassName name, ClassName base) {
        return TypeSpec.classBuilder(name)
                .addModifiers(PUBLIC)
                .superclass(base)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(OpBuilders.OPERATION, "op")
                        .addStatement("super(op)")
                        .build());
    }

    private TypeSpec.Builder view(Op op, ClassName base) {
        // With a factory method of the base type, the JVM can verify the switch without loading every view.
        TypeSpec.Builder result = wrapper(op.viewClass(), base)
                .addModifiers(FINAL)
                .addMethod(MethodSpec.methodBuilder("wrap")
                        .addModifiers(STATIC)
                        .addParameter(OpBuilders.OPERATION, "op")
                        .returns(NODE_OP)
                        .addStatement("return new $T(op)", op.viewClass())
                        .build());
        for (int index = 0; index < op.stored().size(); index++) {
            Op.Slot slot = op.stored().get(index);
            MethodSpec.Builder accessor = signature(slot).addStatement("return $L", read(slot, index));
            if (!op.type().isProduct() && op.type().attributes().contains(slot.field())) {
                accessor.addAnnotation(Override.class);
            }
            result.addMethod(accessor.build());
        }
        return result;
    }

    private MethodSpec.Builder signature(Op.Slot slot) {
        Field field = slot.field();
        TypeName type = schema.javaType(field);
        if (slot.holdsOperations()) {
            ClassName view = schema.definition(field.type()).viewClass();
            type = switch (field.cardinality()) {
                case ONE -> view;
                case OPTIONAL -> Schema.nullable(view);
                case MANY -> Schema.listOf(view);
            };
        }
        return MethodSpec.methodBuilder(field.javaName()).addModifiers(PUBLIC).returns(type);
    }

    private CodeBlock read(Op.Slot slot, int index) {
        Field field = slot.field();
        if (slot.holdsOperations()) {
            String reader = switch (field.cardinality()) {
                case ONE -> "child";
                case OPTIONAL -> "optionalChild";
                case MANY -> "children";
            };
            return CodeBlock.of(
                    "$L($L, $T.class)",
                    reader,
                    index,
                    schema.definition(field.type()).viewClass());
        }
        String reader = switch (field.cardinality()) {
            case ONE -> "value";
            case OPTIONAL -> "optionalValue";
            case MANY -> schema.isEnum(field) ? "valueSet" : "valueList";
        };
        return CodeBlock.of("this.<$T>$L($L)", schema.elementType(field).box(), reader, index);
    }
}
