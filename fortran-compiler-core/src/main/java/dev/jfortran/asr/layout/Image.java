package dev.jfortran.asr.layout;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.ImageRun;
import dev.jfortran.asr.ImageRun.AddressRun;
import dev.jfortran.asr.ImageRun.ByteRun;
import dev.jfortran.asr.ImageRun.TypeRecordRun;
import dev.jfortran.platform.ScalarLayout;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Sparse memory, as runs that do not overlap. A later write cuts into earlier ones. */
final class Image {
    /** A repeat of at most this many bytes is spelled out, so that it can join its neighbours. */
    private static final int SHORT_REPEAT = 64;

    private final NavigableMap<Long, ImageRun> runs = new TreeMap<>();

    static long start(ImageRun run) {
        if (run instanceof TypeRecordRun record) {
            return record.offset();
        }
        return run instanceof ByteRun bytes ? bytes.offset() : ((AddressRun) run).offset();
    }

    private static ImageRun movedTo(ImageRun run, long start) {
        if (run instanceof TypeRecordRun record) {
            return record.withOffset(start);
        }
        return run instanceof ByteRun bytes ? bytes.withOffset(start) : ((AddressRun) run).withOffset(start);
    }

    static long end(ImageRun run) {
        return start(run)
                + (run instanceof ByteRun bytes ? bytes.data().length() * bytes.repeat() : ScalarLayout.ADDRESS);
    }

    /** Writes a run, moved up by {@code shift} bytes. */
    void put(ImageRun run, long shift) {
        long start = start(run) + shift;
        long end = end(run) + shift;
        if (start < end) {
            splitAt(start);
            splitAt(end);
            runs.subMap(start, end).clear();
            runs.put(start, movedTo(run, start));
        }
    }

    boolean overlaps(long start, long size) {
        Map.Entry<Long, ImageRun> last = runs.lowerEntry(start + size);
        return size > 0 && last != null && end(last.getValue()) > start;
    }

    /** Makes a run begin at this position. Nothing is left of an address that is cut. */
    private void splitAt(long position) {
        Map.Entry<Long, ImageRun> before = runs.lowerEntry(position);
        if (before == null || end(before.getValue()) <= position) {
            return;
        }
        if (runs.remove(before.getKey()) instanceof ByteRun run) {
            Bytes data = run.data();
            long whole = (position - run.offset()) / data.length();
            int part = (int) ((position - run.offset()) % data.length());
            keep(run.offset(), data, whole);
            keep(position - part, data.slice(0, part), 1);
            keep(position, data.slice(part, data.length()), 1);
            keep(position - part + data.length(), data, run.repeat() - whole - 1);
        }
    }

    private void keep(long offset, Bytes data, long repeat) {
        if (data.length() > 0 && repeat > 0) {
            runs.put(offset, new ByteRun(offset, data, repeat));
        }
    }

    /** The runs in order, with neighbours joined unless they are long repeats. */
    List<ImageRun> runs() {
        List<ImageRun> result = new ArrayList<>();
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        long end = 0;
        for (ImageRun run : runs.values()) {
            if (start(run) != end) {
                flush(joined, end, result);
            }
            if (run instanceof ByteRun bytes && (bytes.repeat() == 1 || end(run) - start(run) <= SHORT_REPEAT)) {
                for (long i = 0; i < bytes.repeat(); i++) {
                    joined.writeBytes(bytes.data().toArray());
                }
            } else {
                flush(joined, end, result);
                result.add(run);
            }
            end = end(run);
        }
        flush(joined, end, result);
        return result;
    }

    private static void flush(ByteArrayOutputStream joined, long end, List<ImageRun> result) {
        if (joined.size() > 0) {
            result.add(new ByteRun(end - joined.size(), Bytes.of(joined.toByteArray()), 1));
            joined.reset();
        }
    }
}
