package dev.jfortran.maven.incremental;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A step as it was when it last succeeded. Files are named relative to the ledger's root, and mapped to their hashes.
 *
 * @param inputList a hash of the names of its known inputs, in order
 * @param facts what its owner wants to remember of its result
 */
record StepRecord(
        String settings,
        String inputList,
        Map<String, String> inputs,
        Map<String, String> outputs,
        List<String> warnings,
        @Nullable JsonElement facts) {
    StepRecord withFacts(JsonElement newFacts) {
        return new StepRecord(settings, inputList, inputs, outputs, warnings, newFacts);
    }
}
