package dev.jfortran.asr.layout;

import static dev.jfortran.asr.Trees.DOUBLE;
import static dev.jfortran.asr.Trees.INTEGER;
import static dev.jfortran.asr.Trees.array;
import static dev.jfortran.asr.Trees.component;
import static dev.jfortran.asr.Trees.derived;
import static dev.jfortran.asr.Trees.ref;
import static dev.jfortran.asr.Trees.type;
import static dev.jfortran.asr.VariableAttribute.ALLOCATABLE;
import static dev.jfortran.asr.VariableAttribute.POINTER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.SymbolIndex;
import dev.jfortran.asr.TypeParameter;
import java.util.List;
import org.junit.jupiter.api.Test;

class DataLayoutTest {
    private static final DataType BYTE = new DataType.IntegerType(1);
    private static final DataType ANY_TEXT = new DataType.CharacterType(1, -1);

    private final DataLayout layout = new DataLayout(SymbolIndex.of(List.of(
            type("base", component("base::a", BYTE), component("base::b", DOUBLE), component("base::c", BYTE)),
            type("child", component("child::d", BYTE)).withParent(ref("base")),
            type("node", component("node::key", INTEGER), component("node::next", derived("node"), POINTER)),
            type("sized", component("sized::values", array(DOUBLE, -1L)))
                    .withParameters(List.of(new TypeParameter("n", 4, true, null))))));

    @Test
    void aDerivedTypeIsPaddedAsInC() {
        assertThat(layout.offset(ref("base::b"))).isEqualTo(8);
        assertThat(layout.size(derived("base"))).isEqualTo(24);
        assertThat(layout.alignment(derived("base"))).isEqualTo(8);
        assertThat(layout.size(derived("node"))).isEqualTo(16);
    }

    @Test
    void anExtensionLeavesThePaddingOfItsParentAlone() {
        assertThat(layout.offset(ref("child::d"))).isEqualTo(24);
        assertThat(layout.size(derived("child"))).isEqualTo(32);
    }

    @Test
    void intrinsicTypesHaveTheSizesOfC() {
        assertThat(layout.size(new DataType.RealType(10))).isEqualTo(16);
        assertThat(layout.size(new DataType.ComplexType(10))).isEqualTo(32);
        assertThat(layout.alignment(new DataType.ComplexType(4))).isEqualTo(4);
        assertThat(layout.size(array(new DataType.CharacterType(4, 3), 2L, 5L))).isEqualTo(120);
    }

    @Test
    void aSizeThatIsUnknownOrHugeDoesNotPassForASmallOne() {
        assertThat(layout.size(ANY_TEXT)).isEqualTo(-1);
        assertThat(layout.size(array(DOUBLE, 2L, -1L))).isEqualTo(-1);
        assertThat(layout.size(array(DOUBLE, 1L << 31, 1L << 31))).isEqualTo(Long.MAX_VALUE);
    }

    @Test
    void onlyPointersThatNeedMoreThanAnAddressHaveDescriptors() {
        assertThat(layout.storageSize(component("t::p", DOUBLE, POINTER))).isEqualTo(8);
        assertThat(layout.storageSize(component("t::p", array(DOUBLE, -1L, -1L), ALLOCATABLE)))
                .isEqualTo(72);
        assertThat(layout.storageSize(component("t::p", new DataType.UnlimitedType(), POINTER)))
                .isEqualTo(32);
        assertThat(layout.storageSize(component("t::p", ANY_TEXT, ALLOCATABLE).withLengthForm(LengthForm.DEFERRED)))
                .isEqualTo(24);
    }

    @Test
    void aComponentSizedByALenParameterIsAHiddenAllocatable() {
        assertThat(layout.parameterOffset(ref("sized"), "n")).isZero();
        assertThat(layout.offset(ref("sized::values"))).isEqualTo(8);
        assertThat(layout.size(derived("sized"))).isEqualTo(56);
    }
}
