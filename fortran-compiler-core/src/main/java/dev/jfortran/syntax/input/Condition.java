package dev.jfortran.syntax.input;

import dev.jfortran.syntax.errors.InputMessage;
import dev.jfortran.syntax.errors.SyntaxError;
import java.util.List;
import java.util.Locale;

/** Evaluates the C integer expression of {@code #if}, once its macros are expanded. */
final class Condition {
    private static final int MAX_DEPTH = 500;

    /** The binary operators, from the loosest to the tightest. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("||"),
            List.of("&&"),
            List.of("|"),
            List.of("^"),
            List.of("&"),
            List.of("==", "!="),
            List.of("<", "<=", ">", ">="),
            List.of("<<", ">>"),
            List.of("+", "-"),
            List.of("*", "/", "%"));

    private final String text;
    private final long range;
    private int at;
    private int depth;

    private Condition(String text, long range) {
        this.text = text;
        this.range = range;
    }

    static boolean holds(String text, long range) {
        Condition condition = new Condition(text, range);
        long value = condition.conditional(true);
        if (Characters.skipBlanks(text, condition.at) < text.length()) {
            throw condition.malformed();
        }
        return value != 0;
    }

    /** {@code live} is false in an operand that C does not evaluate. */
    private long conditional(boolean live) {
        long test = binary(0, live);
        if (!accept('?')) {
            return test;
        }
        descend();
        long whenTrue = conditional(live && test != 0);
        expect(':');
        long whenFalse = conditional(live && test == 0);
        depth--;
        return test != 0 ? whenTrue : whenFalse;
    }

    private long binary(int lowest, boolean live) {
        long left = unary(live);
        for (String operator = peekOperator(); level(operator) >= lowest; operator = peekOperator()) {
            at += operator.length();
            boolean decided = operator.equals(left == 0 ? "&&" : "||");
            long right = binary(level(operator) + 1, live && !decided);
            left = live ? apply(operator, left, right) : 0;
        }
        return left;
    }

    private long apply(String operator, long left, long right) {
        if (right == 0 && (operator.equals("/") || operator.equals("%"))) {
            throw new SyntaxError(range, InputMessage.CONDITION_DIVIDES_BY_ZERO);
        }
        return switch (operator) {
            case "||" -> truth(left != 0 || right != 0);
            case "&&" -> truth(left != 0 && right != 0);
            case "|" -> left | right;
            case "^" -> left ^ right;
            case "&" -> left & right;
            case "==" -> truth(left == right);
            case "!=" -> truth(left != right);
            case "<" -> truth(left < right);
            case "<=" -> truth(left <= right);
            case ">" -> truth(left > right);
            case ">=" -> truth(left >= right);
            case "<<" -> left << right;
            case ">>" -> left >> right;
            case "+" -> left + right;
            case "-" -> left - right;
            case "*" -> left * right;
            case "/" -> left / right;
            default -> left % right;
        };
    }

    private long unary(boolean live) {
        descend();
        at = Characters.skipBlanks(text, at);
        char c = Characters.at(text, at++);
        long value = switch (c) {
            case '!' -> truth(unary(live) == 0);
            case '~' -> ~unary(live);
            case '-' -> -unary(live);
            case '+' -> unary(live);
            case '(' -> closedBy(')', conditional(live));
            case '\'' -> closedBy('\'', Characters.at(text, at++));
            default -> word(at - 1);
        };
        depth--;
        return value;
    }

    /** A number, or a name that is not a macro and so counts as 0. */
    private long word(int start) {
        at = Characters.skipWord(text, start);
        if (Characters.startsIdentifier(Characters.at(text, start))) {
            return 0;
        }
        String number = text.substring(start, at).toLowerCase(Locale.ROOT);
        while (number.endsWith("l") || number.endsWith("u")) {
            number = number.substring(0, number.length() - 1);
        }
        try {
            return number.startsWith("0x")
                    ? Long.parseUnsignedLong(number.substring(2), 16)
                    : Long.parseUnsignedLong(number, number.startsWith("0") ? 8 : 10);
        } catch (NumberFormatException e) {
            throw malformed();
        }
    }

    private String peekOperator() {
        at = Characters.skipBlanks(text, at);
        String pair = text.substring(at, Math.min(at + 2, text.length()));
        return level(pair) >= 0 || pair.isEmpty() ? pair : pair.substring(0, 1);
    }

    private static int level(String operator) {
        int level = LEVELS.size() - 1;
        while (level >= 0 && !LEVELS.get(level).contains(operator)) {
            level--;
        }
        return level;
    }

    private long closedBy(char c, long value) {
        expect(c);
        return value;
    }

    private boolean accept(char c) {
        at = Characters.skipBlanks(text, at);
        if (Characters.at(text, at) != c) {
            return false;
        }
        at++;
        return true;
    }

    private void expect(char c) {
        if (!accept(c)) {
            throw malformed();
        }
    }

    private void descend() {
        if (++depth > MAX_DEPTH) {
            throw new SyntaxError(range, InputMessage.CONDITION_TOO_DEEP, MAX_DEPTH);
        }
    }

    private SyntaxError malformed() {
        return new SyntaxError(range, InputMessage.BAD_CONDITION);
    }

    private static long truth(boolean value) {
        return value ? 1 : 0;
    }
}
