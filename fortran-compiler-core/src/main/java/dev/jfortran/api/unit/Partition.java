package dev.jfortran.api.unit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/**
 * Splits items into pieces of bounded size, by the bits of a hash of their file's name, and within a
 * large file of their own. An edit therefore changes only the piece that it is in, which a packing
 * by size could not promise.
 */
final class Partition<T> {
    private final Function<T, String> file;
    private final Function<T, String> name;
    private final ToIntFunction<T> size;
    private final long limit;

    Partition(Function<T, String> file, Function<T, String> name, ToIntFunction<T> size, long limit) {
        this.file = file;
        this.name = name;
        this.size = size;
        this.limit = limit;
    }

    /** The pieces, each in the order of {@code items}. */
    List<List<T>> split(List<T> items) {
        List<List<T>> pieces = new ArrayList<>();
        split(items, 0, 0, pieces);
        return pieces;
    }

    private void split(List<T> items, int fileBit, int nameBit, List<List<T>> pieces) {
        if (items.isEmpty()) {
            return;
        }
        long total = 0;
        boolean oneFile = true;
        for (T item : items) {
            total += size.applyAsInt(item);
            oneFile &= file.apply(item).equals(file.apply(items.get(0)));
        }
        boolean byFile = !oneFile && fileBit < Integer.SIZE;
        // A file's procedures call each other most, so it is kept whole for longer.
        if (total <= (byFile ? limit : 2 * limit) || items.size() == 1 || nameBit == Integer.SIZE) {
            pieces.add(items);
            return;
        }
        List<List<T>> halves = List.of(new ArrayList<>(), new ArrayList<>());
        for (T item : items) {
            halves.get(byFile ? bit(file.apply(item), fileBit) : bit(name.apply(item), nameBit))
                    .add(item);
        }
        for (List<T> half : halves) {
            split(half, byFile ? fileBit + 1 : fileBit, byFile ? nameBit : nameBit + 1, pieces);
        }
    }

    /** Multiplying by the golden ratio spreads similar names over the high bits. */
    private static int bit(String text, int index) {
        return (text.hashCode() * 0x9E3779B9) << index >>> (Integer.SIZE - 1);
    }
}
