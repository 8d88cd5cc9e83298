package dev.jfortran.mlir;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.Signature;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.DynamicTest;

/** Builds one function that breaks a rule, with shorthands for operations that the builder would not make. */
final class BrokenIr {
    final Builder b = new Builder(new IrModule());

    /** A test that the verifier rejects what the code builds, with this message. */
    static DynamicTest rejects(String message, Consumer<BrokenIr> code) {
        return DynamicTest.dynamicTest(message, () -> {
            BrokenIr ir = new BrokenIr();
            ir.b.function("f", Signature.of(List.of(), List.of()), Linkage.EXTERNAL, unused -> code.accept(ir));
            assertThatThrownBy(() -> Verifier.verify(ir.b.module()))
                    .isInstanceOf(VerificationException.class)
                    .hasMessageContaining(message);
        });
    }

    /** Some value of a type. */
    Value any(Type type) {
        return b.undef(type);
    }

    /** An operation with one result, on operands of these types. */
    Operation op(OpKind kind, Type result, Type... operands) {
        return b.insert(new Operation(kind, Location.UNKNOWN, List.of(result), Attributes.NONE, values(operands)));
    }

    /** An operation with no result. */
    Operation statement(OpKind kind, Type... operands) {
        return b.insert(new Operation(kind, Location.UNKNOWN, List.of(), Attributes.NONE, values(operands)));
    }

    /** The operation built last. */
    Operation last() {
        return b.block().last();
    }

    /** A region of one block with no arguments that yields values of these types. */
    Region yielding(OpKind terminator, Type... types) {
        return b.region(terminator, List.of(), unused -> values(types));
    }

    private List<Value> values(Type... types) {
        return Arrays.stream(types).map(this::any).toList();
    }
}
