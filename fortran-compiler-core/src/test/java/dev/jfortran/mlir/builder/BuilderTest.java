package dev.jfortran.mlir.builder;

import static dev.jfortran.mlir.IntegerType.I32;
import static dev.jfortran.mlir.IntegerType.I64;
import static dev.jfortran.mlir.IntegerType.I8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.mlir.FloatAttr;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Printer;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.Verifier;
import dev.jfortran.mlir.dialect.ArithOp;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.Image;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class BuilderTest {
    private final Builder b = new Builder(new IrModule());

    /** The text of a function of one {@code i32}. */
    private String build(Consumer<Value> body) {
        b.function(
                "f",
                Signature.of(List.of(I32), List.of()),
                Linkage.EXTERNAL,
                parameters -> body.accept(parameters.get(0)));
        Verifier.verify(b.module());
        return Printer.print(b.module());
    }

    @Test
    void constantsFoldAtTheWidthOfTheirType() {
        build(x -> {
            assertThat(Builder.constantValue(b.binary(ArithOp.ADDI, b.constant(I8, 127), b.constant(I8, 1))))
                    .hasValue(-128);
            assertThat(Builder.constantValue(b.binary(ArithOp.SHRUI, b.constant(I8, -1), b.constant(I8, 4))))
                    .hasValue(15);
            assertThat(Builder.constantValue(b.zeroExtend(b.constant(I8, -1), I32)))
                    .hasValue(255);
            assertThat(Builder.constantValue(b.convert(b.not(b.bool(false)), I64)))
                    .hasValue(1);
            assertThat(Builder.constantValue(b.compare(Comparison.UNSIGNED_LT, b.i32(-1), 1)))
                    .hasValue(0);
            assertThat(Builder.constantValue(b.div(b.i32(1), b.i32(0)))).isEmpty();
        });
    }

    @Test
    void identitiesAndKnownConditionsBuildNothing() {
        String text = build(x -> {
            assertThat(b.mul(b.add(x, 0), 1)).isSameAs(x);
            assertThat(b.select(b.bool(false), b.i32(1), x)).isSameAs(x);
            assertThat(b.ifValue(b.compare(Comparison.EQ, x, x), () -> x, () -> b.neg(x)))
                    .isSameAs(x);
        });

        assertThat(text).doesNotContain("addi", "muli", "subi", "select", "scf.if");
    }

    @Test
    void codeAtASavedPointKeepsItsOrderAndSeesLaterConstants() {
        String text = build(x -> {
            InsertionPoint start = b.mark();
            b.call("third", List.of(), List.of());
            b.at(start, () -> b.call("first", List.of(), List.of(b.i32(1))));
            b.at(start, () -> b.call("second", List.of(), List.of(b.alloca(I32, "late"))));
        });

        assertThat(text).containsSubsequence("call @first", "call @second", "call @third");
    }

    @Test
    void onlyABodyThatBranchesIsWrapped() {
        String text = build(x -> {
            b.ifThen(b.compare(Comparison.GT, x, 0), () -> b.neg(x));
            b.ifThen(b.compare(Comparison.LT, x, 0), b::unreachable);
        });

        assertThat(text).containsOnlyOnce("scf.execute_region");
    }

    @Test
    void equalConstantDataHasOneName() {
        String name = b.constantSymbol(Image.of(new byte[] {1, 2}), 1);

        assertThat(new Builder(new IrModule()).constantSymbol(Image.of(new byte[] {1, 2}), 1))
                .isEqualTo(name);
        assertThat(b.constantSymbol(Image.of(new byte[] {2, 1}), 1)).isNotEqualTo(name);
    }

    @Test
    void doublesWidenExactly() {
        assertThat(FloatAttr.of(FloatType.F80, -1.5).hex()).isEqualTo("BFFFC000000000000000");
        assertThat(FloatAttr.of(FloatType.F128, 1 + Math.ulp(1.0)).hex()).isEqualTo("3FFF0000000000001000000000000000");
        assertThat(FloatAttr.of(FloatType.F80, Double.MIN_VALUE).hex()).isEqualTo("3BCD8000000000000000");
    }
}
