package dev.jfortran.api.unit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PartitionTest {
    private static final int LIMIT = 1000;

    private static List<List<Integer>> split(int count, int edited, int editedSize) {
        Partition<Integer> partition = new Partition<>(
                item -> "file" + item / 5, item -> "p" + item, item -> item == edited ? editedSize : 50, LIMIT);
        return partition.split(IntStream.range(0, count).boxed().toList());
    }

    @Test
    void smallFilesShareOnePiece() {
        assertThat(split(20, -1, 0)).hasSize(1);
    }

    @Test
    void aLargeFileIsSplit() {
        List<Integer> items = IntStream.range(0, 200).boxed().toList();
        List<List<Integer>> pieces =
                new Partition<Integer>(item -> "big", item -> "p" + item, item -> 50, LIMIT).split(items);
        assertThat(pieces)
                .hasSizeBetween(5, 12)
                .allSatisfy(piece -> assertThat(piece.size() * 50).isLessThanOrEqualTo(2 * LIMIT));
        assertThat(pieces.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(items);
    }

    @Property(tries = 50)
    void aGrowingItemDisturbsNoPieceButItsOwn(
            @ForAll @IntRange(max = 499) int edited, @ForAll @IntRange(min = 50, max = 5000) int size) {
        List<List<Integer>> others = split(500, -1, 0).stream()
                .filter(piece -> !piece.contains(edited))
                .toList();
        assertThat(split(500, edited, size)).containsAll(others);
    }
}
