package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Computes the value of an expression. A result is null if the expression is not constant. */
final class Evaluator {
    private final SymbolSource symbols;
    private final Diagnostics diagnostics;
    private final Limits limits;
    private final Map<SymbolRef, BigInteger> indices;
    private final boolean deep;

    /**
     * @param indices the values of implied-DO variables
     * @param deep false if operands that are operations are known not to fold, because they were tried when built
     */
    Evaluator(
            SymbolSource symbols,
            Diagnostics diagnostics,
            Limits limits,
            Map<SymbolRef, BigInteger> indices,
            boolean deep) {
        this.symbols = symbols;
        this.diagnostics = diagnostics;
        this.limits = limits;
        this.indices = indices;
        this.deep = deep;
    }

    SymbolSource symbols() {
        return symbols;
    }

    boolean hasErrors() {
        return diagnostics.hasErrors();
    }

    Limits limits() {
        return limits;
    }

    Operations operations(long range) {
        return new Operations(diagnostics, range);
    }

    Evaluator withIndex(SymbolRef variable, long value) {
        Map<SymbolRef, BigInteger> extended = new HashMap<>(indices);
        extended.put(variable, BigInteger.valueOf(value));
        return new Evaluator(symbols, diagnostics, limits, extended, true);
    }

    @Nullable
    Value operand(Expr operand) {
        boolean worthTrying = deep
                || operand instanceof Expr.Literal
                || operand instanceof Expr.Var
                || Designators.parent(operand) != null;
        return worthTrying ? evaluate(operand) : null;
    }

    /** A scalar integer, or the default if there is no expression. */
    @Nullable
    Long integer(@Nullable Expr expression, long absent) {
        if (expression == null) {
            return absent;
        }
        Value value = operand(expression);
        return value == null ? null : Long.valueOf(value.toLong());
    }

    @Nullable
    Value evaluate(Expr expression) {
        if (expression instanceof Expr.Literal literal) {
            return new Value(literal.type(), literal.value());
        } else if (expression instanceof Expr.Var name) {
            return named(name);
        } else if (expression instanceof Expr.Arithmetic node) {
            return binary(node, node.left(), node.right());
        } else if (expression instanceof Expr.Compare node) {
            return binary(node, node.left(), node.right());
        } else if (expression instanceof Expr.Logical node) {
            return binary(node, node.left(), node.right());
        } else if (expression instanceof Expr.Convert node) {
            return unary(node, node.operand());
        } else if (expression instanceof Expr.Negate node) {
            return unary(node, node.operand());
        } else if (expression instanceof Expr.Not node) {
            return unary(node, node.operand());
        } else if (expression instanceof Expr.Parentheses node) {
            return operand(node.operand());
        } else if (expression instanceof Expr.Concat node) {
            return concatenate(node);
        } else if (expression instanceof Expr.Conditional node) {
            Value test = operand(node.test());
            return test == null ? null : operand(test.isTrue() ? node.whenTrue() : node.whenFalse());
        } else if (expression instanceof Expr.IntrinsicCall call) {
            return IntrinsicFolding.fold(this, call);
        } else if (expression instanceof Expr.ArrayConstructor node) {
            return new ConstructorFolding(this).array(node);
        } else if (expression instanceof Expr.StructureConstructor node) {
            return new ConstructorFolding(this).structure(node);
        }
        Expr parent = Designators.parent(expression);
        Value whole = parent == null ? null : operand(parent);
        return whole == null ? null : new SubobjectFolding(this).select(expression, whole);
    }

    private @Nullable Value named(Expr.Var name) {
        BigInteger index = indices.get(name.variable());
        if (index != null) {
            return Value.of(name.type(), index);
        }
        Symbol.Variable variable = symbols.variable(name.variable());
        Constant value = variable.storage() == Storage.PARAMETER ? variable.initial() : null;
        return value == null ? null : new Value(variable.type(), value);
    }

    private @Nullable Value unary(Expr node, Expr operand) {
        Value x = operand(operand);
        if (x == null) {
            return null;
        }
        DataType element = Shapes.element(node);
        Operations operations = operations(node.range());
        return Elementwise.map(List.of(x), element, limits, i -> {
            if (node instanceof Expr.Convert) {
                return operations.convert(x.at(i), element);
            }
            return node instanceof Expr.Not ? Value.of(element, !x.at(i).isTrue()) : operations.negate(x.at(i));
        });
    }

    private @Nullable Value binary(Expr node, Expr left, Expr right) {
        Value b = operand(right);
        Value a = b == null ? null : operand(left);
        if (a == null || b == null) {
            return null;
        }
        DataType element = Shapes.element(node);
        Operations operations = operations(node.range());
        return Elementwise.map(List.of(a, b), element, limits, i -> {
            if (node instanceof Expr.Arithmetic arithmetic) {
                return operations.arithmetic(arithmetic.operator(), a.at(i), b.at(i));
            } else if (node instanceof Expr.Logical logical) {
                return Value.of(
                        element,
                        Operations.logical(
                                logical.operator(), a.at(i).isTrue(), b.at(i).isTrue()));
            }
            return Value.of(element, Operations.compare(((Expr.Compare) node).operator(), a.at(i), b.at(i)));
        });
    }

    private @Nullable Value concatenate(Expr.Concat node) {
        List<Value> parts = new ArrayList<>();
        long total = 0;
        for (Expr part : node.parts()) {
            Value value = operand(part);
            if (value == null) {
                return null;
            }
            parts.add(value);
            total += Shapes.length(value.element());
        }
        int length = limits.checkLength(total);
        return Elementwise.map(parts, Shapes.element(node), limits, i -> {
            int[] text = new int[length];
            int end = 0;
            for (Value part : parts) {
                int[] codes = part.at(i).text();
                System.arraycopy(codes, 0, text, end, codes.length);
                end += codes.length;
            }
            return Value.ofText(DataTypes.kind(node.type()), text);
        });
    }

    /** Gives a value of the right type and kind the length and the shape that a type states. */
    Value fit(Value value, DataType type) {
        Value fitted = value;
        long wanted = Shapes.length(type);
        if (wanted >= 0 && wanted != Shapes.length(value.element())) {
            int length = limits.checkLength(wanted);
            fitted = Objects.requireNonNull(Elementwise.map(
                    List.of(value),
                    DataTypes.element(type),
                    limits,
                    i -> Value.ofText(
                            value.kind(), Operations.padded(value.at(i).text(), length))));
        }
        List<Long> extents = DataTypes.extents(type);
        if (Shapes.conform(extents, value.extents()) == null) {
            throw new FoldException(
                    FoldMessage.SHAPES_DIFFER, Shapes.describe(extents), Shapes.describe(value.extents()));
        }
        return value.rank() == 0 && !extents.contains(Shapes.UNKNOWN) ? Value.repeated(fitted, extents) : fitted;
    }
}
