package dev.jfortran.backend.c;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A C expression with no side effect.
 *
 * @param isStable whether it is cheap, and means the same wherever its value is in scope
 * @param opposite its negation, if it is a condition that has a neater one than {@code !}
 */
record Expression(
        String text,
        Binding binding,
        boolean isStable,
        @Nullable Expression opposite) {
    /** How tightly an expression holds together, tightest first. */
    enum Binding {
        PRIMARY,
        UNARY,
        PRODUCT,
        SUM,
        COMPARISON,
        /** Shifts and the bitwise, logical and conditional operators, which compilers like to see in parentheses. */
        LOOSE
    }

    static Expression atom(String text) {
        return new Expression(text, text.startsWith("-") ? Binding.UNARY : Binding.PRIMARY, true, null);
    }

    static Expression of(String text, Binding binding) {
        return new Expression(text, binding, false, null);
    }

    static Expression call(String function, Expression... arguments) {
        return call(function, List.of(arguments));
    }

    static Expression call(String function, List<Expression> arguments) {
        StringJoiner text = new StringJoiner(", ", function + '(', ")");
        for (Expression argument : arguments) {
            text.add(argument.text);
        }
        return of(text.toString(), Binding.PRIMARY);
    }

    Expression stable() {
        return new Expression(text, binding, true, opposite);
    }

    Expression withOpposite(Expression negation) {
        return new Expression(text, binding, isStable, negation);
    }

    /** Its text, in parentheses if it is looser than {@code loosest}. */
    String within(Binding loosest) {
        return binding.compareTo(loosest) <= 0 ? text : '(' + text + ')';
    }

    Expression cast(String type) {
        return of('(' + type + ')' + within(Binding.UNARY), Binding.UNARY);
    }

    Expression prefix(String operator) {
        return of(operator + within(Binding.PRIMARY), Binding.UNARY);
    }

    Expression not() {
        return (opposite == null ? prefix("!") : opposite).withOpposite(this);
    }

    Expression infix(String operator, Expression right) {
        return switch (operator) {
            case "*", "/", "%" -> join(Binding.PRODUCT, operator, right, Binding.UNARY, Binding.PRODUCT);
            case "+", "-" -> join(Binding.SUM, operator, right, Binding.PRODUCT, Binding.SUM);
            case "==", "!=", "<", "<=", ">", ">=" ->
                join(Binding.SUM, operator, right, Binding.SUM, Binding.COMPARISON);
            case "&&", "||" -> join(Binding.COMPARISON, operator, right, Binding.COMPARISON, Binding.LOOSE);
            default -> join(Binding.UNARY, operator, right, Binding.UNARY, Binding.LOOSE);
        };
    }

    Expression choose(Expression chosen, Expression otherwise) {
        return of(
                within(Binding.COMPARISON) + " ? " + chosen.within(Binding.SUM) + " : " + otherwise.within(Binding.SUM),
                Binding.LOOSE);
    }

    /** Whether a variable occurs in it. */
    boolean mentions(String variable) {
        for (int at = text.indexOf(variable); at >= 0; at = text.indexOf(variable, at + 1)) {
            int end = at + variable.length();
            if ((at == 0 || !Identifiers.isPart(text.charAt(at - 1)))
                    && (end == text.length() || !Identifiers.isPart(text.charAt(end)))) {
                return true;
            }
        }
        return false;
    }

    private Expression join(Binding forLeft, String operator, Expression right, Binding forRight, Binding whole) {
        return of(within(forLeft) + ' ' + operator + ' ' + right.within(forRight), whole);
    }
}
