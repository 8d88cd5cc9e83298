package dev.jfortran.maven.incremental;

import dev.jfortran.api.model.Diagnostic;
import dev.jfortran.maven.files.ContentHashes;
import dev.jfortran.maven.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The record of the steps that have succeeded in one folder. Thread-safe.
 *
 * <p>It need not be saved for the next build to be right: whatever a killed build wrote no longer has the recorded
 * hash, so the step that owns it runs again.
 */
public final class Ledger {
    /** Recorded for an input that changed under a step, which may have read either version. No file has this hash. */
    private static final String UNCERTAIN = "uncertain";

    private final Path file;
    private final Path root;
    private final ContentHashes hashes;
    private final Map<String, StepRecord> records;
    private final Set<String> consulted = ConcurrentHashMap.newKeySet();
    private volatile List<String> claimed;
    private volatile boolean changed;

    /** Reads the ledger in {@code file}, whose steps name their files relative to {@code root}. */
    public Ledger(Path file, Path root, ContentHashes hashes) throws IOException {
        this.file = file;
        this.root = root;
        this.hashes = hashes;
        LedgerFile saved = LedgerFile.read(file);
        records = new ConcurrentHashMap<>(saved.steps());
        claimed = saved.claimed();
    }

    /** Why {@code step} must run; empty if it is current. */
    public Optional<String> whyStale(Step step) throws IOException {
        consulted.add(step.name());
        StepRecord record = records.get(step.name());
        if (record == null) {
            return Optional.of("it has not succeeded before");
        }
        if (!record.settings().equals(ContentHashes.ofTexts(step.settings()))) {
            return Optional.of("its options, its dependencies or the compiler changed");
        }
        Optional<String> reason = firstChange(record.inputs());
        if (reason.isEmpty() && !record.inputList().equals(inputList(step))) {
            return Optional.of("its list of inputs changed");
        }
        return reason.isPresent() ? reason : firstChange(record.outputs()).map(change -> "its output " + change);
    }

    /** Runs {@code step}, and records it if it succeeds. */
    public Outcome run(Step step) throws IOException {
        consulted.add(step.name());
        changed = true;
        records.remove(step.name());
        // Hashed first, so that an edit made while the step runs is noticed by the next build.
        Map<String, String> inputs = hashesOf(step.inputs());
        Outcome outcome = step.action().run();
        hashes.forget(outcome.outputs());
        if (outcome.succeeded()) {
            inputs.putAll(hashesOf(outcome.furtherInputs()));
            for (Map.Entry<String, String> input : inputs.entrySet()) {
                if (hashes.wasTouched(resolve(input.getKey()))) {
                    input.setValue(UNCERTAIN);
                }
            }
            List<String> warnings =
                    outcome.diagnostics().stream().map(Diagnostic::text).toList();
            String settings = ContentHashes.ofTexts(step.settings());
            records.put(
                    step.name(),
                    new StepRecord(settings, inputList(step), inputs, hashesOf(outcome.outputs()), warnings, null));
        }
        return outcome;
    }

    /** What the current step {@code name} gave when it ran. */
    public Outcome recordedOutcome(String name) {
        StepRecord record = Objects.requireNonNull(records.get(name));
        List<Diagnostic> warnings = new ArrayList<>();
        for (String warning : record.warnings()) {
            warnings.add(new Diagnostic(false, warning));
        }
        return new Outcome(warnings, resolve(record.outputs().keySet()), List.of());
    }

    /** The files that the recorded step {@code name} read. */
    public List<Path> inputsOf(String name) {
        Map<String, String> inputs =
                new TreeMap<>(Objects.requireNonNull(records.get(name)).inputs());
        inputs.values().removeIf(ContentHashes.ABSENT::equals);
        return resolve(inputs.keySet());
    }

    /** Attaches {@code facts} to the step {@code name}, if it is recorded. */
    public void remember(String name, Object facts) {
        records.computeIfPresent(name, (key, record) -> record.withFacts(LedgerFile.JSON.toJsonTree(facts)));
        changed = true;
    }

    /** What {@link #remember} attached to the step {@code name}. */
    public <T> Optional<T> recall(String name, Class<T> type) {
        return Optional.ofNullable(records.get(name))
                .map(StepRecord::facts)
                .map(facts -> LedgerFile.JSON.fromJson(facts, type));
    }

    /** The files' present hashes, by their names in this ledger. */
    public Map<String, String> hashesOf(Collection<Path> files) throws IOException {
        Map<String, String> result = new LinkedHashMap<>();
        for (Path each : files) {
            result.put(Folders.relativeName(root, each), hashes.of(each));
        }
        return result;
    }

    /** Describes the first file that no longer has the hash that {@link #hashesOf} gave. */
    public Optional<String> firstChange(Map<String, String> recorded) throws IOException {
        for (Map.Entry<String, String> entry : recorded.entrySet()) {
            String now = hashes.of(resolve(entry.getKey()));
            if (!now.equals(entry.getValue())) {
                String change = entry.getValue().equals(ContentHashes.ABSENT) ? " appeared" : " changed";
                return Optional.of(entry.getKey() + (now.equals(ContentHashes.ABSENT) ? " is gone" : change));
            }
        }
        return Optional.empty();
    }

    /**
     * Declares the outputs about to be written to shared folders, and deletes those claimed before and not now. The
     * claim is saved at once, so that a killed build leaves nothing unaccounted for.
     */
    public void claim(List<Path> outputs) throws IOException {
        List<Path> abandoned = claimed();
        abandoned.removeAll(new HashSet<>(outputs));
        for (Path output : abandoned) {
            Files.deleteIfExists(output);
        }
        hashes.forget(abandoned);
        List<String> names = outputs.stream()
                .map(output -> Folders.relativeName(root, output))
                .toList();
        if (!names.equals(claimed)) {
            claimed = names;
            changed = true;
            save();
        }
    }

    /** The outputs of the latest {@link #claim}. */
    public List<Path> claimed() {
        return resolve(claimed);
    }

    /** Drops the steps that this build never asked about: those of deleted sources. */
    public void dropUnconsulted() {
        if (records.keySet().retainAll(consulted)) {
            changed = true;
        }
    }

    public void save() throws IOException {
        if (changed) {
            new LedgerFile(new TreeMap<>(records), claimed).write(file);
            changed = false;
        }
    }

    private String inputList(Step step) {
        List<String> names = new ArrayList<>();
        for (Path input : step.inputs()) {
            names.add(Folders.relativeName(root, input));
        }
        return ContentHashes.ofTexts(names);
    }

    private List<Path> resolve(Collection<String> names) {
        List<Path> files = new ArrayList<>();
        for (String name : names) {
            files.add(resolve(name));
        }
        return files;
    }

    private Path resolve(String name) {
        return root.resolve(name).normalize();
    }
}
