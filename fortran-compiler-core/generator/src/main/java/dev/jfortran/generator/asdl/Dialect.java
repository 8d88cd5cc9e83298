package dev.jfortran.generator.asdl;

import dev.jfortran.generator.asdl.Field.Cardinality;
import dev.jfortran.generator.asdl.StoragePolicy.Choice;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The operations that the ASDL and the storage policy describe together. */
final class Dialect {
    private static final List<String> SCOPE_REGIONS = List.of("symtab", "metadata", "body");

    private final Schema schema;
    private final List<Op> ops = new ArrayList<>();

    Dialect(Schema schema, StoragePolicy policy) {
        this.schema = schema;
        for (Definition type : types()) {
            type.constructors().forEach(constructor -> ops.add(op(type, constructor, policy)));
        }
        policy.requireAllUsed();
    }

    Schema schema() {
        return schema;
    }

    /** The types whose values are operations. Those of other types are attributes. */
    List<Definition> types() {
        return schema.nodeTypes().stream()
                .filter(type -> isOperation(type.name()))
                .toList();
    }

    List<Op> ops() {
        return ops;
    }

    List<Op> ops(Definition type) {
        return ops.stream().filter(op -> op.type().equals(type)).toList();
    }

    private boolean isOperation(String type) {
        return schema.reaches(type, "expr") || schema.reaches(type, "stmt");
    }

    /** Whether operations of this type give a value: all that hold no statements. */
    boolean hasResult(String type) {
        return isOperation(type) && !schema.reaches(type, "stmt");
    }

    private Op op(Definition type, Constructor constructor, StoragePolicy policy) {
        List<Choice> choices = constructor.fields().stream()
                .map(field -> policy.classify(schema, constructor, field))
                .toList();
        boolean isScope = choices.stream().anyMatch(choice -> "symtab".equals(choice.region()));
        List<String> regions = new ArrayList<>(isScope ? SCOPE_REGIONS : List.of());
        List<Op.Slot> slots = new ArrayList<>();
        int operandGroups = 0;
        for (int i = 0; i < choices.size(); i++) {
            Field field = constructor.fields().get(i);
            Storage storage = choices.get(i).storage();
            if (!canHold(storage, field)) {
                throw new SchemaException("storage-policy.txt: %s cannot hold %s.%s, of type %s"
                        .formatted(storage.spelling(), constructor.name(), field.name(), field.markedType()));
            }
            int position = 0;
            if (storage.isOperand()) {
                position = operandGroups++;
            } else if (storage.isRegion()) {
                String region = Objects.requireNonNullElse(choices.get(i).region(), field.name());
                if (!regions.contains(region)) {
                    regions.add(region);
                }
                position = regions.indexOf(region);
            }
            slots.add(new Op.Slot(field, storage, position));
        }
        return new Op(type, constructor, slots, regions);
    }

    private boolean canHold(Storage storage, Field field) {
        boolean single = field.cardinality() == Cardinality.ONE;
        return switch (storage) {
            case ATTRIBUTE -> !isOperation(field.type()) && field.builtin() != Builtin.REF;
            case TYPE_ATTRIBUTE -> field.type().equals("data_type") && !field.isMany();
            case RESULT_TYPE -> field.type().equals("data_type") && single;
            case OPERAND -> hasResult(field.type()) && single;
            case OPTIONAL_OPERAND -> hasResult(field.type()) && field.isOptional();
            case VARIADIC_OPERANDS -> hasResult(field.type()) && field.isMany();
            case REGION -> isOperation(field.type()) && !field.isOptional();
            case OPTIONAL_REGION -> isOperation(field.type()) && field.isOptional();
            case SYMBOL_REFERENCE -> field.builtin() == Builtin.REF && !field.isMany();
            case SYMBOL_REFERENCE_ARRAY -> field.builtin() == Builtin.REF && field.isMany();
            case OMITTED -> true;
        };
    }
}
