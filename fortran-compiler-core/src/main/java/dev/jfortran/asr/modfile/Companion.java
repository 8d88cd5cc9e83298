package dev.jfortran.asr.modfile;

import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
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

    private final Map<SymbolRef, StoredUnit> units = new LinkedHashMap<>();

    private Companion(Decoder in) {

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

        Encoder out = new Encoder(false);

        out.writeCount(units.size());
        for (Symbol unit : units) {
            out.writeBlock(StoredUnit.encode(unit, true));
        }
        return Envelope.COMPANION.seal(compiler, out.toByteArray());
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
