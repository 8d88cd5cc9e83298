package dev.jfortran.backend.c;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.ArithOp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The body of a function while it is written: its statements, and the expression for each value. A value with one use
 * becomes part of the expression that uses it, unless a statement with an effect comes between them.
 */
final class Body {
    /** The length beyond which an expression is easier to read as a variable. */
    private static final int LONGEST_OPERAND = 100;

    private final Uses uses;
    private final Identifiers names;
    private final CTypes types;
    private final Literals literals;
    private final Map<Value, Expression> expressions = new HashMap<>();
    private final List<Value> deferred = new ArrayList<>();
    private final List<Statement> declarations = new ArrayList<>();
    private List<Statement> statements = new ArrayList<>();
    private Location location = Location.UNKNOWN;

    Body(Uses uses, Identifiers names, CTypes types, Literals literals) {
        this.uses = uses;
        this.names = names;
        this.types = types;
        this.literals = literals;
    }

    Identifiers names() {
        return names;
    }

    Location location() {
        return location;
    }

    void setLocation(Location current) {
        location = current;
    }

    boolean isUsed(Value value) {
        return uses.count(value) > 0;
    }

    /** What goes before all statements. */
    List<Statement> declarations() {
        return declarations;
    }

    /** The statements that some code adds, kept apart from those before and after. */
    List<Statement> collect(Runnable code) {
        List<Statement> outer = statements;
        List<Statement> inner = new ArrayList<>();
        Location before = location;
        settle();
        statements = inner;
        code.run();
        statements = outer;
        location = before;
        return inner;
    }

    void add(Statement statement) {
        settle();
        statements.add(statement);
    }

    void addAll(List<Statement> more) {
        settle();
        statements.addAll(more);
    }

    void add(String text) {
        add(new Statement.Simple(text, location, false));
    }

    /** Adds a statement after which control does not go on. */
    void leave(String text) {
        add(new Statement.Simple(text, location, true));
    }

    void declareAtTop(String text) {
        declarations.add(new Statement.Simple(text, Location.UNKNOWN, false));
    }

    /** The expression for one use of a value. */
    Expression get(Value operand) {
        Value value = Uses.origin(operand);
        Attribute constant = ArithOp.constantOf(value);
        if (constant != null) {
            return literals.of(constant);
        }
        deferred.remove(value);
        return requireNonNull(expressions.get(value));
    }

    List<Expression> get(List<Value> operands) {
        List<Expression> all = new ArrayList<>(operands.size());
        for (Value operand : operands) {
            all.add(get(operand));
        }
        return all;
    }

    /** An expression for a value that may be evaluated later, or several times. */
    Expression getStable(Value operand) {
        Expression expression = get(operand);
        return expression.isStable() ? expression : temporary(operand.type(), expression);
    }

    /** Lets a value be an expression that is already there. */
    void bind(Value value, Expression expression) {
        expressions.put(value, expression);
    }

    /** Gives a value the expression that computes it, with no side effect. */
    void define(Value value, Expression expression) {
        if (expression.isStable() && isUsed(value)) {
            bind(value, expression);
        } else if (uses.isUsedOnceNearby(value) && expression.text().length() <= LONGEST_OPERAND) {
            bind(value, expression);
            deferred.add(value);
        } else {
            hold(value, expression);
        }
    }

    /** Gives a value the result of an expression that must be evaluated here. */
    void evaluate(Value value, Expression expression) {
        settle();
        hold(value, expression);
    }

    /** Keeps a value in a variable of its own, and gives that variable. */
    Expression variable(Value value, @Nullable Expression initial) {
        String name = names.fresh("");
        String declaration = CTypes.declare(types.name(value.type()), name);
        if (uses.outlivesItsBlock(value)) {
            declareAtTop(declaration + " = 0;");
            if (initial != null) {
                note(name + " = " + initial.text() + ';');
            }
        } else {
            note(declaration + " = " + (initial == null ? "0" : initial.text()) + ';');
        }
        bind(value, Expression.atom(name));
        return Expression.atom(name);
    }

    /** Gives the argument of a block a variable that every branch can reach. */
    void variableAtTop(Value argument) {
        String name = names.fresh("");
        declareAtTop(CTypes.declare(types.name(argument.type()), name) + " = 0;");
        if (!isUsed(argument)) {
            declareAtTop("(void)" + name + ';');
        }
        bind(argument, Expression.atom(name));
    }

    Expression temporary(Type type, Expression initial) {
        String name = names.fresh("");
        note(CTypes.declare(types.name(type), name) + " = " + initial.text() + ';');
        return Expression.atom(name);
    }

    /** Assigns to the variables of several values as if at once. */
    void assign(List<Value> targets, List<Expression> sources) {
        List<Expression> saved = new ArrayList<>(sources);
        List<Expression> variables = get(targets);
        for (int i = 0; i < saved.size(); i++) {
            for (int earlier = 0; earlier < i; earlier++) {
                if (saved.get(i).mentions(variables.get(earlier).text())) {
                    saved.set(i, temporary(targets.get(i).type(), saved.get(i)));
                }
            }
        }
        for (int i = 0; i < saved.size(); i++) {
            if (!saved.get(i).text().equals(variables.get(i).text())) {
                add(variables.get(i).text() + " = " + saved.get(i).text() + ';');
            }
        }
    }

    private void hold(Value value, Expression expression) {
        if (isUsed(value)) {
            variable(value, expression);
        } else {
            note(expression.cast("void").text() + ';');
        }
    }

    /** Evaluates what has been put off, since the next statement may change what it reads. */
    private void settle() {
        for (Value value : deferred) {
            variable(value, expressions.get(value));
        }
        deferred.clear();
    }

    private void note(String text) {
        statements.add(new Statement.Simple(text, location, false));
    }
}
