package dev.jfortran.generator.runtime;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The prototypes and constants that a folder of entry headers declares. */
final class EntryHeaders {
    /** A function; its types and traits are names of {@code CType} and {@code EntryTrait}. */
    record Prototype(String symbol, String comment, List<String> traits, String result, List<Parameter> parameters) {}

    /** A parameter of a prototype. */
    record Parameter(String type, String name) {}

    /** An integer constant, named without its prefix. */
    record Constant(String name, String comment, int value) {}

    private static final String VOCABULARY = "abi.h";
    private static final Pattern COMMENT = Pattern.compile("/\\* (.*) \\*/");
    private static final Pattern IGNORED = Pattern.compile("|/\\*| \\*.*|#pragma once|#include .*");
    private static final Pattern CONSTANT = Pattern.compile("#define JF_(\\w+) (-?\\d+)");
    private static final Pattern PROTOTYPE = Pattern.compile("((?:JF_\\w+ )*)(.+[ *])(jf_\\w+)\\((.+)\\);");
    private static final Pattern TRAIT = Pattern.compile("JF_(\\w+)");
    private static final Pattern PARAMETER = Pattern.compile("(.+[ *])(\\w+)");
    private static final Map<String, String> SCALAR_TYPES = Map.of(
            "void", "VOID",
            "int8_t", "I8",
            "int16_t", "I16",
            "int32_t", "I32",
            "int64_t", "I64",
            "jf_int128", "I128",
            "float", "F32",
            "double", "F64",
            "long double", "F80",
            "jf_float128", "F128");

    private final List<Prototype> prototypes = new ArrayList<>();
    private final List<Constant> constants = new ArrayList<>();

    private EntryHeaders() {}

    static EntryHeaders read(Path folder) throws IOException {
        EntryHeaders headers = new EntryHeaders();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                if (file.toString().endsWith(".h") && !file.endsWith(VOCABULARY)) {
                    headers.readFile(file);
                }
            }
        }
        return headers;
    }

    List<Prototype> prototypes() {
        return prototypes;
    }

    List<Constant> constants() {
        return constants;
    }

    private void readFile(Path file) throws IOException {
        List<String> lines = Files.readAllLines(file);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (IGNORED.matcher(line).matches() || COMMENT.matcher(line).matches()) {
                continue;
            }
            try {
                declare(
                        line,
                        match(COMMENT, i == 0 ? "" : lines.get(i - 1), "a comment above")
                                .group(1));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(file + ":" + (i + 1) + ": " + e.getMessage(), e);
            }
        }
    }

    private void declare(String line, String comment) {
        Matcher constant = CONSTANT.matcher(line);
        if (constant.matches()) {
            constants.add(new Constant(constant.group(1), comment, Integer.parseInt(constant.group(2))));
            return;
        }
        Matcher prototype = match(PROTOTYPE, line, "a one-line prototype or an integer constant");
        List<String> traits =
                TRAIT.matcher(prototype.group(1)).results().map(r -> r.group(1)).toList();
        prototypes.add(new Prototype(
                prototype.group(3), comment, traits, type(prototype.group(2)), parameters(prototype.group(4))));
    }

    private static List<Parameter> parameters(String list) {
        if (list.equals("void")) {
            return List.of();
        }
        return Stream.of(list.split(", ", -1))
                .map(text -> match(PARAMETER, text, "a named parameter"))
                .map(parameter -> new Parameter(type(parameter.group(1)), parameter.group(2)))
                .toList();
    }

    private static String type(String spelling) {
        String type = spelling.contains("*") ? "POINTER" : SCALAR_TYPES.get(spelling.strip());
        if (type == null) {
            throw new IllegalArgumentException("unknown type '" + spelling.strip() + "'");
        }
        return type;
    }

    private static Matcher match(Pattern pattern, String text, String expected) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.matches()) {
            throw new IllegalArgumentException("expected " + expected);
        }
        return matcher;
    }
}
