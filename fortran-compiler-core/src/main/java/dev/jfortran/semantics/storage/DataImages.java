package dev.jfortran.semantics.storage;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.asr.layout.ImageBuilder;
import dev.jfortran.semantics.constant.Region;
import dev.jfortran.semantics.table.SymbolTable;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the DATA statements of a unit have written to each of its variables. */
final class DataImages {
    private final SymbolTable table;
    private final DataLayout layout;
    private final Map<SymbolRef, ImageBuilder> images = new LinkedHashMap<>();

    /** The values of the scalars that were last written whole, which need no image. */
    private final Map<SymbolRef, Constant> wholeValues = new HashMap<>();

    DataImages(SymbolTable table) {
        this.table = table;
        this.layout = new DataLayout(table);
    }

    DataLayout layout() {
        return layout;
    }

    /** Writes a value to some elements of a region, starting with the one counted {@code first} from 0. */
    void write(Region region, long first, long count, Constant value) {
        ImageBuilder image = imageOf(region);
        if (region.isContiguous(layout.size(region.element()))) {
            image.writeRepeated(region.offsetOf(first), region.element(), value, count);
        } else {
            for (long i = first; i < first + count; i++) {
                image.write(region.offsetOf(i), region.element(), value);
            }
        }
        if (region.element().equals(region.variable().type())) {
            wholeValues.put(region.variable().self(), value);
        }
    }

    void writePointer(Region region, Symbol.Variable pointer, Constant target) {
        imageOf(region).writeVariable(region.offset(), pointer, target);
        if (pointer.self().equals(region.variable().self())) {
            wholeValues.put(pointer.self(), target);
        }
    }

    private ImageBuilder imageOf(Region region) {
        wholeValues.remove(region.variable().self());
        return images.computeIfAbsent(region.variable().self(), variable -> new ImageBuilder(layout));
    }

    void finish() {
        images.forEach((variable, image) -> {
            Constant whole = wholeValues.get(variable);
            table.update(table.variable(variable)
                    .withInitial(whole != null ? whole : new Constant.ImageValue(image.runs())));
        });
    }
}
