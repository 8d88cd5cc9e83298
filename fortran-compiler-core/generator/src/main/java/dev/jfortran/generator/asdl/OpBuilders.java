package dev.jfortran.generator.asdl;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;

/** Writes a typed builder method for each operation, and the conversion of ASR that calls them. */
final class OpBuilders {
    static final ClassName OPERATION = Names.mlir("Operation");
    private static final ClassName BUILDER = Names.dialect("AsrBuilder");
    private static final ClassName LOCATOR = Names.dialect("Locator");
    private static final ClassName BLOCK = Names.mlir("Block");

    private final Dialect dialect;

    OpBuilders(Dialect dialect) {
        this.dialect = dialect;
    }

    TypeSpec builder() {
        TypeSpec.Builder result = subclass(BUILDER, Names.dialect("OpAssembler"));
        for (Op op : dialect.ops()) {
            MethodSpec.Builder method = MethodSpec.methodBuilder(op.builderName())
                    .addModifiers(PUBLIC)
                    .addParameter(TypeName.LONG, "range")
                    .returns(OPERATION);
            CodeBlock.Builder arguments = CodeBlock.builder().add("$T.$L, range", OpTables.ASR_OP, op.id());
            for (Op.Slot slot : op.stored()) {
                method.addParameter(parameterType(slot), slot.field().javaName());
                arguments.add(", $L", slot.field().javaName());
            }
            result.addMethod(
                    method.addStatement("return create($L)", arguments.build()).build());
        }
        return result.addModifiers(PUBLIC).build();
    }

    private static TypeSpec.Builder subclass(ClassName name, ClassName base) {
        return TypeSpec.classBuilder(name)
                .addModifiers(FINAL)
                .superclass(base)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(PUBLIC)
                        .addParameter(BLOCK, "block")
                        .addParameter(LOCATOR, "locator")
                        .addStatement("super(block, locator)")
                        .build());
    }

    private TypeName parameterType(Op.Slot slot) {
        ClassName value = Names.mlir("Value");
        return switch (slot.storage()) {
            case OPERAND -> value;
            case OPTIONAL_OPERAND -> Schema.nullable(value);
            case VARIADIC_OPERANDS -> Schema.listOf(value);
            case REGION, OPTIONAL_REGION -> Names.mlir("Region");
            default -> dialect.schema().javaType(slot.field());
        };
    }

    TypeSpec conversion() {
        TypeSpec.Builder result = subclass(Names.dialect("AsrToDialect"), Names.dialect("Conversion"));
        MethodSpec.Builder dispatch = MethodSpec.methodBuilder("dispatch")
                .addAnnotation(Override.class)
                .addParameter(NodeClasses.NODE, "node")
                .returns(OPERATION);
        for (Definition type : dialect.types()) {
            dispatch.beginControlFlow("if (node instanceof $T typed)", type.javaClass())
                    .addStatement(type.isProduct() ? "return visit(typed)" : "return typed.accept(this)")
                    .endControlFlow();
            if (!type.isProduct()) {
                result.addSuperinterface(
                        ParameterizedTypeName.get(type.javaClass().nestedClass("Visitor"), OPERATION));
            }
        }
        dispatch.addStatement("throw new $T(node + $S)", IllegalArgumentException.class, " is no operation");
        result.addMethod(dispatch.build());
        dialect.ops().forEach(op -> result.addMethod(visit(op)));
        return result.build();
    }

    private static MethodSpec visit(Op op) {
        boolean hasRange = op.constructor().fields().stream().anyMatch(field -> field.builtin() == Builtin.RANGE);
        CodeBlock.Builder arguments = CodeBlock.builder().add("range");
        for (Op.Slot slot : op.stored()) {
            String form = switch (slot.storage()) {
                case OPERAND -> "operand(range, node.$L())";
                case OPTIONAL_OPERAND -> "optionalOperand(range, node.$L())";
                case VARIADIC_OPERANDS -> "operands(range, node.$L())";
                case REGION, OPTIONAL_REGION -> "region(range, node.$L())";
                default -> "node.$L()";
            };
            arguments.add(",\n" + form, slot.field().javaName());
        }
        MethodSpec.Builder method = MethodSpec.methodBuilder("visit");
        if (!op.type().isProduct()) {
            method.addAnnotation(Override.class);
        }
        return method.addModifiers(PUBLIC)
                .addParameter(op.constructor().recordClass(), "node")
                .returns(OPERATION)
                .addStatement("long range = $L", hasRange ? "node.range()" : "enclosingRange()")
                .addStatement("return builder().$L($L)", op.builderName(), arguments.build())
                .build();
    }
}
