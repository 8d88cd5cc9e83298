package dev.jfortran.generator.asdl;

import dev.jfortran.generator.asdl.Field.Cardinality;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the Zephyr Abstract Syntax Description Language. */
final class AsdlParser {
    private static final Pattern TOKEN = Pattern.compile("--.*|\\w+|\\S");

    private final String text;
    private final List<MatchResult> tokens;
    private int next;

    private AsdlParser(String text) {
        this.text = text;
        this.tokens = TOKEN.matcher(text)
                .results()
                .filter(token -> !token.group().startsWith("--"))
                .toList();
    }

    static Schema parse(String text) {
        return new AsdlParser(text).module();
    }

    private Schema module() {
        expect("module");
        name();
        expect("{");
        List<Definition> definitions = new ArrayList<>();
        while (!accept("}")) {
            definitions.add(definition());
        }
        return new Schema(definitions);
    }

    private Definition definition() {
        String type = name();
        expect("=");
        List<Constructor> own = new ArrayList<>();
        do {
            own.add(new Constructor(type, peek().equals("(") ? type : name(), fields()));
        } while (accept("|"));
        List<Field> attributes = accept("attributes") ? fields() : List.of();
        return new Definition(
                type, attributes, own.stream().map(c -> prepend(attributes, c)).toList());
    }

    private static Constructor prepend(List<Field> attributes, Constructor own) {
        return new Constructor(
                own.type(),
                own.name(),
                Stream.concat(attributes.stream(), own.fields().stream()).toList());
    }

    private List<Field> fields() {
        List<Field> fields = new ArrayList<>();
        if (accept("(")) {
            do {
                fields.add(new Field(name(), cardinality(), name()));
            } while (accept(","));
            expect(")");
        }
        return fields;
    }

    private Cardinality cardinality() {
        if (accept("?")) {
            return Cardinality.OPTIONAL;
        }
        return accept("*") ? Cardinality.MANY : Cardinality.ONE;
    }

    private String name() {
        if (!peek().matches("[A-Za-z]\\w*")) {
            throw expected("a name");
        }
        return tokens.get(next++).group();
    }

    private String peek() {
        return next < tokens.size() ? tokens.get(next).group() : "the end";
    }

    private boolean accept(String token) {
        boolean found = peek().equals(token);
        if (found) {
            next++;
        }
        return found;
    }

    private void expect(String token) {
        if (!accept(token)) {
            throw expected("'" + token + "'");
        }
    }

    private SchemaException expected(String what) {
        int end = next < tokens.size() ? tokens.get(next).end() : text.length();
        long line = text.substring(0, end).lines().count();
        return new SchemaException("line " + line + " of the ASDL: expected " + what + ", found " + peek());
    }
}
