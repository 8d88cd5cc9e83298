package dev.jfortran.backend.llvm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.backend.Mode;
import dev.jfortran.mlir.FloatType;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Linkage;
import dev.jfortran.mlir.dialect.Signature;
import dev.jfortran.mlir.dialect.fortran.Global;
import dev.jfortran.mlir.dialect.fortran.Image;
import dev.jfortran.passes.Pipeline;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class LlvmUnitTest {
    private static final Signature NOTHING = Signature.of(List.of(), List.of());
    private static final LlvmOptions OPTIONS = new LlvmOptions(true, false, true, true);

    private final LlvmUnit unit = new LlvmUnit(false);

    private static Fragment fragment(Consumer<Builder> code) {
        return fragment(OPTIONS, code);
    }

    private static Fragment fragment(LlvmOptions options, Consumer<Builder> code) {
        Builder b = new Builder(new IrModule());
        b.setLocation(new Location.Source("a.f90", 1, 1));
        code.accept(b);
        return LlvmTranslator.translate(LlvmLowering.lower(new Pipeline(true, true).run(b.module()), options), options);
    }

    private static Fragment caller(String name, String callee) {
        return fragment(b -> b.function(
                name,
                NOTHING,
                Linkage.EXTERNAL,
                unused -> b.call(callee, List.of(), List.of(b.constantData(new byte[] {'h', 'i'}, IntegerType.I8)))));
    }

    private static Fragment common(long size, @Nullable Image image) {
        return fragment(
                b -> b.global("block_", Global.variable(size, 8, Linkage.COMMON).withImage(image)));
    }

    private String text() {
        return new String(unit.finish(), StandardCharsets.US_ASCII);
    }

    @Test
    void eachSymbolAppearsOnceAndDefinitionsReplaceDeclarations() {
        unit.add(caller("a", "b"), Mode.EXPORTED);
        unit.add(caller("b", "outside"), Mode.INTERNAL);
        unit.add(caller("c", "outside"), Mode.WEAK);
        unit.add(caller("d", "outside"), Mode.IMPORTED);
        unit.add(caller("a", "b"), Mode.IMPORTED);

        assertThat(text())
                .containsOnlyOnce("c\"hi\"")
                .containsOnlyOnce("declare ")
                .contains("dso_local void @a(", "internal void @b(", "weak void @c(", "available_externally void @d(")
                .containsOnlyOnce("name: \"a\")")
                .containsOnlyOnce("name: \"d\")")
                .containsOnlyOnce("!DICompileUnit");
    }

    @Test
    void aCommonBlockTakesTheLargestSizeAndTheInitialValue() {
        unit.add(common(8, null), Mode.INTERNAL);
        unit.add(common(24, null), Mode.INTERNAL);
        assertThat(text()).contains("@block_ = common global [24 x i8] zeroinitializer");

        unit.add(common(4, Image.of(new byte[] {'a'})), Mode.IMPORTED);
        assertThat(text()).contains("@block_ = common global");

        unit.add(common(4, Image.of(new byte[] {'a'})), Mode.WEAK);
        assertThat(text()).contains("c\"a\", [23 x i8] zeroinitializer").doesNotContain("common", "weak");
    }

    @Test
    void loopsOfUnknownLengthMakeAFunctionNotWorthImporting() {
        assertThat(loops(4, true).importable()).isTrue();
        assertThat(loops(1, false).importable()).isTrue();
        assertThat(loops(4, false).importable()).isFalse();
    }

    private static Fragment loops(int count, boolean constant) {
        Signature signature = Signature.of(List.of(IntegerType.I64), List.of());
        return fragment(b -> b.function("a", signature, Linkage.EXTERNAL, parameters -> {
            for (int i = 0; i < count; i++) {
                b.forLoop(constant ? b.i64(3) : parameters.get(0), index -> b.call("b", List.of(), List.of(index)));
            }
        }));
    }

    @Test
    void aSavedVariablePreventsImport() {
        assertThat(caller("a", "b").importable()).isTrue();
        assertThat(fragment(b -> b.global("saved", Global.variable(4, 4, Linkage.INTERNAL)))
                        .importable())
                .isFalse();
    }

    @Test
    void parenthesesStopContractionAndSurviveFastMath() {
        Signature signature = Signature.of(List.of(FloatType.F64), List.of(FloatType.F64));
        for (boolean fastMath : new boolean[] {false, true}) {
            unit.add(
                    fragment(
                            new LlvmOptions(true, fastMath, true, false),
                            b -> b.function(
                                    "f" + fastMath,
                                    signature,
                                    Linkage.EXTERNAL,
                                    x -> b.returnValues(List.of(b.add(b.fence(b.mul(x.get(0), x.get(0))), x.get(0)))))),
                    Mode.EXPORTED);
        }

        assertThat(text())
                .containsSubsequence(
                        "fmul double", "fadd contract", "fmul fast", "@llvm.arithmetic.fence", "fadd fast");
    }

    @Test
    void contractionCanBeTurnedOff() {
        Signature signature = Signature.of(List.of(FloatType.F64), List.of(FloatType.F64));
        unit.add(
                fragment(
                        new LlvmOptions(true, false, false, false),
                        b -> b.function(
                                "f",
                                signature,
                                Linkage.EXTERNAL,
                                x -> b.returnValues(List.of(b.add(b.mul(x.get(0), x.get(0)), x.get(0)))))),
                Mode.EXPORTED);

        assertThat(text()).containsSubsequence("fmul double", "fadd double");
    }

    @Test
    void largeRepeatsStayShort() {
        Image image = new Image(List.of(Image.Bytes.repeated(new byte[] {1, 2, 3, 4}, 100_000_000)));

        assertThat(common(image.size() + 1_000_000, image).size()).isLessThan(20_000);
    }
}
