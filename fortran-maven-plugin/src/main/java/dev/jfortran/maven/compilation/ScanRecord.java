package dev.jfortran.maven.compilation;

import dev.jfortran.api.model.ModuleId;
import dev.jfortran.api.model.ScanResult;
import java.util.List;
import java.util.Map;

/**
 * What a ledger keeps of a scan.
 *
 * @param otherRequirements those that the headers do not name
 * @param headers the module files whose headers hold its remaining edges, with their hashes
 * @param includes relative to the set's root, as {@code watched} is
 */
record ScanRecord(
        List<ModuleId> provides,
        List<ScanResult.Requirement> otherRequirements,
        Map<String, String> headers,
        boolean hasMainProgram,
        boolean hasBlockData,
        List<String> externals,
        List<String> includes,
        List<String> watched) {}
