package dev.jfortran.maven.mojo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The values of a list or a map in the pom. */
final class Elements {
    private Elements() {}

    /** Maven gives null for an empty element, such as one whose property is empty outside some profile. */
    static List<String> of(List<? extends @Nullable String> configured) {
        List<String> values = new ArrayList<>();
        for (String value : configured) {
            if (value != null && !value.isBlank()) {
                values.add(value.strip());
            }
        }
        return values;
    }

    /** Here an empty element stands for an empty value. */
    static Map<String, String> of(Map<String, ? extends @Nullable String> configured) {
        Map<String, String> values = new HashMap<>();
        configured.forEach((name, value) -> values.put(name, value == null ? "" : value));
        return values;
    }
}
