package dev.jfortran.syntax.lex;

import dev.jfortran.syntax.ast.Operator;
import dev.jfortran.syntax.errors.StatementMessage;
import dev.jfortran.syntax.errors.SyntaxError;
import dev.jfortran.syntax.grammar.FortranParser;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The spellings of operators, and of the generic specifications that are made from them. */
final class Operators {
    private static final Map<String, Operator> BY_SPELLING = bySpelling();

    private Operators() {}

    static @Nullable Operator find(String spelling) {
        return BY_SPELLING.get(spelling);
    }

    static int tokenType(Operator operator) {
        return switch (operator) {
            case PLUS -> FortranParser.PLUS;
            case MINUS -> FortranParser.MINUS;
            case MULTIPLY -> FortranParser.STAR;
            case DIVIDE -> FortranParser.SLASH;
            case CONCAT -> FortranParser.CONCAT;
            case NOT -> FortranParser.NOT;
            default -> FortranParser.OPERATOR;
        };
    }

    static boolean startsGenericSpec(String word) {
        return word.equals("operator") || word.equals("assignment") || word.equals("read") || word.equals("write");
    }

    /** The one spelling of {@code word(inside)}. */
    static String genericSpec(String word, String inside, long range) {
        Operator operator = find(inside);
        boolean valid = switch (word) {
            case "operator" -> operator != null || isDefinedOperator(inside);
            case "assignment" -> inside.equals("=");
            default -> inside.equals("formatted") || inside.equals("unformatted");
        };
        if (!valid) {
            throw new SyntaxError(range, StatementMessage.BAD_GENERIC_SPEC, word, inside);
        }
        return operator != null ? operator.genericName() : String.join("", word, "(", inside, ")");
    }

    private static boolean isDefinedOperator(String spelling) {
        int end = 1;
        while (end < spelling.length() && Character.isLetter(spelling.charAt(end))) {
            end++;
        }
        return end > 1 && end == spelling.length() - 1 && spelling.startsWith(".") && spelling.endsWith(".");
    }

    private static Map<String, Operator> bySpelling() {
        Map<String, Operator> table = new HashMap<>(Map.of(
                ".eq.",
                Operator.EQ,
                ".ne.",
                Operator.NE,
                ".lt.",
                Operator.LT,
                ".le.",
                Operator.LE,
                ".gt.",
                Operator.GT,
                ".ge.",
                Operator.GE));
        for (Operator operator : Operator.values()) {
            table.put(operator.spelling(), operator);
        }
        return table;
    }
}
