package dev.jfortran.generator.asdl;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The lines of {@code storage-policy.txt}. */
final class StoragePolicy {
    /** What a line says: the storage, and the name of the region if that is not the field's. */
    record Choice(Storage storage, @Nullable String region) {}

    private final Map<String, Choice> choices = new HashMap<>();
    private final Set<String> unusedFields = new TreeSet<>();

    StoragePolicy(String text) {
        text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .forEach(this::add);
    }

    private void add(String line) {
        String[] words = line.split("\\s+", -1);
        Storage storage = Arrays.stream(Storage.values())
                .filter(known -> words.length > 1 && known.spelling().equals(words[1]))
                .filter(known -> words.length <= (known.isRegion() ? 3 : 2))
                .findAny()
                .orElseThrow(
                        () -> new SchemaException("storage-policy.txt: expected a selector and a storage: " + line));
        if (choices.put(words[0], new Choice(storage, words.length > 2 ? words[2] : null)) != null) {
            throw new SchemaException("storage-policy.txt classifies " + words[0] + " twice");
        }
        if (words[0].contains(".")) {
            unusedFields.add(words[0]);
        }
    }

    Choice classify(Schema schema, Constructor constructor, Field field) {
        String place = constructor.name() + "." + field.name();
        for (String selector : List.of(place, constructor.type() + "." + field.name(), field.markedType())) {
            Choice choice = choices.get(selector);
            if (choice != null) {
                unusedFields.remove(selector);
                return choice;
            }
        }
        if (schema.isNode(field) || field.builtin() == Builtin.REF || field.builtin() == Builtin.RANGE) {
            throw new SchemaException(
                    "storage-policy.txt does not classify " + place + ", of type " + field.markedType());
        }
        return new Choice(Storage.ATTRIBUTE, null);
    }

    /** Fails for lines that have outlived their fields. */
    void requireAllUsed() {
        if (!unusedFields.isEmpty()) {
            throw new SchemaException("storage-policy.txt names fields that no operation has: " + unusedFields);
        }
    }
}
