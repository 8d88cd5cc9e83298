package dev.jfortran.asr.modfile;

import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whole program units with their bodies and source ranges. A unit, or a member of a module, is decoded when it is first
 * asked for. Threads may share an instance.
 */
public final class Companion implements SymbolSource {
    private final ByteBuffer index;
    private final Map<SymbolRef, StoredUnit> units = new LinkedHashMap<>();

    private Companion(Decoder in) {
        index = in.readBlock();
        for (int left = in.readCount(); left > 0; left--) {
            StoredUnit unit = new StoredUnit(in.readBlock());
            units.put(unit.self(), unit);
        }
    }

    /** Checks a file without decoding its symbols. The array must not change afterwards. */
    public static Companion read(byte[] file, String compiler) throws ModuleFileException {
        return new Companion(new Decoder(Envelope.COMPANION.open(file, compiler)));
    }

    public static byte[] encode(List<? extends Symbol> units, String compiler) {
        List<Definition> definitions = Definition.of(units);
        NodeEncoder index = new NodeEncoder(false);
        index.writeCount(definitions.size());
        for (Definition definition : definitions) {
            definition.write(index);
        }
        Encoder out = new Encoder(false);
        out.writeBlock(index.toByteArray());
        out.writeCount(units.size());
        for (Symbol unit : units) {
            out.writeBlock(StoredUnit.encode(unit, true));
        }
        return Envelope.COMPANION.seal(compiler, out.toByteArray());
    }

    /** Bytes that are the same exactly for equal definitions, to be hashed into a key. */
    public static byte[] fingerprint(Symbol definition, boolean withRanges) {
        return StoredUnit.encodeSymbol(definition, withRanges);
    }

    /** What the units define, without decoding them. */
    public List<Definition> definitions() {
        NodeDecoder in = new NodeDecoder(index);
        List<Definition> definitions = new ArrayList<>();
        for (int left = in.readCount(); left > 0; left--) {
            definitions.add(Definition.read(in));
        }
        return definitions;
    }

    /** All units, decoded. */
    public List<Symbol> units() {
        List<Symbol> all = new ArrayList<>();
        for (StoredUnit unit : units.values()) {
            all.add(unit.get(unit.self()));
        }
        return all;
    }

    @Override
    public @Nullable Symbol find(SymbolRef ref) {
        StoredUnit unit = units.get(ref.root());
        return unit == null ? null : unit.find(ref);
    }
}
