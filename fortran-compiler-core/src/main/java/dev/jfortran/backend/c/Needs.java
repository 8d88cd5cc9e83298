package dev.jfortran.backend.c;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** What must come before one function in its translation unit. Each table is in an order that C accepts. */
final class Needs {
    private final Map<String, String> types = new LinkedHashMap<>();
    private final Map<String, String> helpers = new LinkedHashMap<>();
    private final Map<String, Prototype> library = new LinkedHashMap<>();
    private final Set<String> symbols = new LinkedHashSet<>();

    /** The definitions of types, by name. */
    Map<String, String> types() {
        return types;
    }

    /** The definitions of inline functions, by name. */
    Map<String, String> helpers() {
        return helpers;
    }

    /** The functions that it calls although its module does not declare them. */
    Map<String, Prototype> library() {
        return library;
    }

    /** The link names of all that it refers to. */
    Set<String> symbols() {
        return symbols;
    }

    /** The text for a function of the C library or the runtime, in a call. */
    String libraryFunction(String name, Prototype prototype) {
        library.put(name, prototype);
        symbols.add(name);
        return Callees.mark(name, prototype);
    }

    /** The same for one whose prototype {@link CLibrary} has. */
    String libraryFunction(String name) {
        return libraryFunction(name, requireNonNull(CLibrary.prototype(name)));
    }
}
