package dev.jfortran.generator.asdl;

import com.palantir.javapoet.ClassName;
import java.util.List;

/** The operation that stands for a constructor. */
record Op(Definition type, Constructor constructor, List<Slot> slots, List<String> regions) {
    /**
     * A field and where the operation holds it.
     *
     * @param position the number of the region or of the operand group
     */
    record Slot(Field field, Storage storage, int position) {
        boolean holdsOperations() {
            return storage.isOperand() || storage.isRegion();
        }
    }

    /** {@code asr.expr.var}, or {@code asr.dimension} for a product. */
    String mlirName() {
        return "asr." + type.name() + (type.isProduct() ? "" : "." + Names.snake(constructor.name()));
    }

    /** {@code EXPR_VAR}. */
    String id() {
        return Names.constant(words());
    }

    /** {@code exprVar}. */
    String builderName() {
        return Names.lowerCamel(words());
    }

    private String words() {
        return type.name() + (type.isProduct() ? "" : "_" + constructor.name());
    }

    ClassName viewClass() {
        return type.isProduct() ? type.viewClass() : type.viewClass().nestedClass(constructor.name());
    }

    /** The slots that are not omitted. */
    List<Slot> stored() {
        return slots.stream().filter(slot -> slot.storage() != Storage.OMITTED).toList();
    }
}
