package dev.jfortran.generator.asdl;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The field types that the ASDL does not define itself. */
enum Builtin {
    IDENTIFIER(ClassName.get(String.class)),
    STRING(ClassName.get(String.class)),
    INT(TypeName.INT),
    LONG(TypeName.LONG),
    BOOL(TypeName.BOOLEAN),
    BIGINT(ClassName.get(BigInteger.class)),
    BYTES(Names.asr("Bytes")),
    RANGE(TypeName.LONG),
    REF(Names.asr("SymbolRef"));

    private final TypeName javaType;

    Builtin(TypeName javaType) {
        this.javaType = javaType;
    }

    static @Nullable Builtin named(String name) {
        for (Builtin builtin : values()) {
            if (builtin.name().toLowerCase(Locale.ROOT).equals(name)) {
                return builtin;
            }
        }
        return null;
    }

    TypeName javaType() {
        return javaType;
    }
}
