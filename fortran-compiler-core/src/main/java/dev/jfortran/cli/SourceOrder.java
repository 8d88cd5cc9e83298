package dev.jfortran.cli;

import dev.jfortran.api.model.ModuleId;
import dev.jfortran.api.model.ScanResult;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The order given, except that a module which is named after its users moves before them. */
final class SourceOrder {
    private final List<@Nullable ScanResult> scans;
    private final Map<ModuleId, NavigableSet<Integer>> providers = new HashMap<>();
    private final BitSet seen = new BitSet();
    private final List<Integer> order = new ArrayList<>();

    private SourceOrder(List<@Nullable ScanResult> scans) {
        this.scans = scans;
        for (int index = 0; index < scans.size(); index++) {
            ScanResult scan = scans.get(index);
            for (ModuleId id : scan == null ? List.<ModuleId>of() : scan.provides()) {
                providers.computeIfAbsent(id, key -> new TreeSet<>()).add(index);
            }
        }
    }

    /** The indices of {@code scans}, where null is a source with no modules. A cycle is left to the compiler. */
    static List<Integer> of(List<@Nullable ScanResult> scans) {
        SourceOrder sources = new SourceOrder(scans);
        for (int index = 0; index < scans.size(); index++) {
            sources.place(index);
        }
        return sources.order;
    }

    private void place(int index) {
        if (seen.get(index)) {
            return;
        }
        seen.set(index);
        ScanResult scan = scans.get(index);
        if (scan != null) {
            for (ScanResult.Requirement required : scan.requires()) {
                NavigableSet<Integer> candidates = providers.get(required.id());
                if (candidates != null) {
                    Integer earlier = candidates.lower(index);
                    place(earlier != null ? earlier : candidates.first());
                }
            }
        }
        order.add(index);
    }
}
