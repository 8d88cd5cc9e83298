package dev.jfortran.asr.layout;

import static dev.jfortran.asr.Trees.DOUBLE;
import static dev.jfortran.asr.Trees.INTEGER;
import static dev.jfortran.asr.Trees.array;
import static dev.jfortran.asr.Trees.component;
import static dev.jfortran.asr.Trees.derived;
import static dev.jfortran.asr.Trees.integer;
import static dev.jfortran.asr.Trees.ref;
import static dev.jfortran.asr.Trees.type;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.ImageRun;
import dev.jfortran.asr.ImageRun.AddressRun;
import dev.jfortran.asr.ImageRun.ByteRun;
import dev.jfortran.asr.SymbolIndex;
import dev.jfortran.asr.VariableAttribute;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ImageBuilderTest {
    private static final DataType SHORT = new DataType.IntegerType(2);

    private final DataLayout layout = new DataLayout(SymbolIndex.of(List.of(
            type("base", component("base::a", SHORT).withInitial(integer(7)), component("base::b", INTEGER)),
            type("child", component("child::c", DOUBLE, VariableAttribute.ALLOCATABLE))
                    .withParent(ref("base")))));
    private final ImageBuilder image = new ImageBuilder(layout);

    private static ByteRun run(long offset, String hex, long repeat) {
        return new ByteRun(offset, Bytes.of(HexFormat.of().parseHex(hex)), repeat);
    }

    @Test
    void neighboursJoinAndUndefinedElementsStayHoles() {
        List<Constant> elements = List.of(integer(1), integer(-2), new Constant.UndefinedValue(), integer(258));
        image.write(0, array(SHORT, 4L), new Constant.ArrayValue(elements));

        assertThat(image.runs()).containsExactly(run(0, "0100feff", 1), run(6, "0201", 1));
        assertThat(image.isWritten(4, 2)).isFalse();
        assertThat(image.isWritten(5, 2)).isTrue();
    }

    @Test
    void aHugeRepeatStaysCompactAroundALaterWrite() {
        image.write(0, array(SHORT, 1_000_000_000L), new Constant.RepeatedValue(integer(1)));
        image.write(1000, SHORT, integer(2));

        assertThat(image.runs())
                .containsExactly(run(0, "0100", 500), run(1000, "0200", 1), run(1002, "0100", 999_999_499));
    }

    @Property(tries = 200)
    void laterWritesWinByteByByte(@ForAll Random random) {
        ImageBuilder sparse = new ImageBuilder(layout);
        byte[] dense = new byte[300];
        for (int write = 0; write < 8; write++) {
            byte[] text = new byte[1 + random.nextInt(5)];
            random.nextBytes(text);
            int offset = random.nextInt(100);
            int count = random.nextInt(40);
            sparse.writeRepeated(
                    offset,
                    new DataType.CharacterType(1, text.length),
                    new Constant.CharacterValue(Bytes.of(text)),
                    count);
            for (int i = 0; i < count; i++) {
                System.arraycopy(text, 0, dense, offset + i * text.length, text.length);
            }
        }
        assertThat(sparse.toBytes(dense.length)).isEqualTo(Bytes.of(dense));
    }

    @Test
    void textIsPaddedWithBlanksOfItsKindOrCut() {
        image.write(0, new DataType.CharacterType(4, 2), new Constant.CharacterValue(Bytes.ofLatin1("a\0\0\0")));
        image.write(8, new DataType.CharacterType(1, 1), new Constant.CharacterValue(Bytes.ofLatin1("bc")));

        assertThat(image.runs()).containsExactly(run(0, "610000002000000062", 1));
    }

    @Test
    void defaultInitializationCoversTheParentAndUnallocatesComponents() {
        image.writeDefault(0, derived("child"));

        assertThat(image.runs()).containsExactly(run(0, "0700", 1), run(8, "0000000000000000", 1));
    }

    @Test
    void defaultInitializationOfAnArrayIsOneRun() {
        image.writeDefault(0, array(derived("base"), 1_000_000L));

        assertThat(image.runs()).containsExactly(run(0, "0700000000000000", 1_000_000));
    }

    @Test
    void theHolesOfARepeatedElementKeepEarlierWrites() {
        image.write(4, INTEGER, integer(9));
        image.writeDefault(0, array(derived("base"), 2L));

        assertThat(image.runs()).containsExactly(run(0, "0700", 1), run(4, "090000000700", 1));
    }

    @Test
    void aPointerToAnArrayGetsAWholeDescriptor() {
        image.writeVariable(
                0,
                component("t::p", array(INTEGER, -1L), VariableAttribute.POINTER),
                new Constant.TargetValue(ref("m::a"), 4, List.of(1L), List.of(5L), List.of(8L), null));

        String header = "0400000000000000" + "01000000" + "01" + "00" + "0104";
        String dimension = "0100000000000000" + "0500000000000000" + "0800000000000000";
        assertThat(image.runs()).containsExactly(new AddressRun(0, ref("m::a"), 4), run(8, header + dimension, 1));
        assertThat(image.toBytes(48)).isNull();
    }

    @Test
    void aPolymorphicPointerNamesTheTypeOfItsTarget() {
        image.writeVariable(
                0,
                component("t::p", new DataType.DerivedType(ref("base"), true), VariableAttribute.POINTER),
                new Constant.TargetValue(ref("m::a"), 0, List.of(), List.of(), List.of(), derived("child")));

        assertThat(image.runs()).endsWith(new ImageRun.TypeRecordRun(24, derived("child")));
    }

    @Test
    void whatIsWrittenReadsBack() {
        BigInteger minusOne = new BigInteger("bfff8000000000000000", 16);
        Constant base = new Constant.StructureValue(List.of(integer(-3), integer(Integer.MIN_VALUE)));

        assertReadsBack(new DataType.ComplexType(10), new Constant.ComplexValue(minusOne, BigInteger.ONE));
        assertReadsBack(new DataType.LogicalType(8), new Constant.LogicalValue(true));
        assertReadsBack(array(SHORT, 2L), new Constant.PackedValue(Bytes.ofLatin1("abcd")));
        assertReadsBack(array(derived("base"), 2L), new Constant.ArrayValue(List.of(base, base)));
        assertReadsBack(derived("child"), new Constant.StructureValue(List.of(base, new Constant.NullValue())));
    }

    private void assertReadsBack(DataType type, Constant value) {
        ImageBuilder fresh = new ImageBuilder(layout);
        fresh.write(3, type, value);

        assertThat(new ConstantReader(layout).read(type, requireNonNull(fresh.toBytes(64)), 3))
                .isEqualTo(value);
    }
}
