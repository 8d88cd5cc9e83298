package dev.jfortran.generator.asdl;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * One alternative of a sum type, or the only one of a product, which has the name of its type.
 *
 * @param fields the attributes of the type, then the constructor's own fields
 */
record Constructor(String type, String name, List<Field> fields) {
    boolean isProduct() {
        return type.equals(name);
    }

    ClassName recordClass() {
        ClassName owner = Names.asr(Names.upperCamel(type));
        return isProduct() ? owner : owner.nestedClass(name);
    }
}
