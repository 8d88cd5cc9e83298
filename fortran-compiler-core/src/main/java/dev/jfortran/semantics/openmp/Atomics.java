package dev.jfortran.semantics.openmp;

import dev.jfortran.asr.Association;
import dev.jfortran.asr.AtomicForm;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.DirectiveKind;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Stmt;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.syntax.ast.OpenMpClause.Kind;
import dev.jfortran.syntax.ast.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the statements of an ATOMIC construct apart, so that all but the update itself is evaluated before it. */
final class Atomics {
    private static final Set<String> FUNCTIONS = Set.of("max", "min", "iand", "ior", "ieor");

    private final ScopingUnit scope;
    private final Statement.OpenMp directive;
    private final long range;
    private final List<Association> operands = new ArrayList<>();

    Atomics(ScopingUnit scope, Statement.OpenMp directive) {
        this.scope = scope;
        this.directive = directive;
        this.range = directive.range();
    }

    static boolean isAtomic(Stmt statement) {
        return statement instanceof Stmt.Associate construct
                && !construct.body().isEmpty()
                && construct.body().get(0) instanceof Stmt.Atomic;
    }

    List<Stmt> analyse(List<Stmt> body) {
        List<Stmt.Assignment> assignments = body.stream()
                .filter(Stmt.Assignment.class::isInstance)
                .map(Stmt.Assignment.class::cast)
                .toList();
        Stmt atomic;
        if (assignments.size() != directive.body().size()) {
            atomic = refuse("an intrinsic assignment");
        } else if (directive.has(Kind.READ)) {
            atomic = read(assignments.get(0));
        } else if (directive.has(Kind.CAPTURE)) {
            atomic = capture(assignments.get(0), assignments.get(1));
        } else {
            atomic = update(assignments.get(0), null, false);
        }
        if (atomic == null) {
            return List.of();
        }
        Stmt flush = new Stmt.Directive(range, DirectiveKind.FLUSH, null, 0, List.of(), List.of(), List.of());
        // Only a plain write is weaker on the target than any order that a clause can ask for.
        boolean flushes = directive.has(Kind.SEQ_CST) && directive.has(Kind.WRITE);
        return List.of(new Stmt.Associate(range, operands, flushes ? List.of(atomic, flush) : List.of(atomic)));
    }

    private @Nullable Stmt read(Stmt.Assignment assignment) {
        Expr variable = unconverted(assignment.value());
        if (!scope.expressions().designators().isVariable(variable)) {
            return refuse("v = x");
        }
        Expr.Var current = current(variable);
        return current == null
                ? null
                : new Stmt.Atomic(
                        range, AtomicForm.READ, variable, current.variable(), null, false, taking(assignment, current));
    }

    private @Nullable Stmt capture(Stmt.Assignment first, Stmt.Assignment second) {
        if (Nodes.areAlike(unconverted(first.value()), second.target())) {
            return update(second, first, false);
        }
        return Nodes.areAlike(unconverted(second.value()), first.target())
                ? update(first, second, true)
                : refuse("an update of x, with v = x before or after it,");
    }

    private @Nullable Stmt update(Stmt.Assignment assignment, Stmt.@Nullable Assignment capture, boolean capturesNew) {
        Expr variable = assignment.target();
        Expr.Var current = current(variable);
        if (current == null) {
            return null;
        }
        Expr value = directive.has(Kind.WRITE) ? null : inTermsOf(current, assignment.value(), variable);
        AtomicForm form = value == null ? AtomicForm.WRITE : AtomicForm.UPDATE;
        if (holds(assignment.value(), variable)
                ? value == null || operands.stream().anyMatch(operand -> holds(operand.selector(), variable))
                : !directive.has(Kind.WRITE) && capture == null) {
            return refuse(
                    directive.has(Kind.WRITE)
                            ? "x = expr, with no x in expr,"
                            : "x = x operator expr or x = intrinsic(x, expr), with no x in expr,");
        }
        return new Stmt.Atomic(
                range,
                form,
                variable,
                current.variable(),
                value == null ? assignment.value() : value,
                capturesNew,
                capture == null ? List.of() : taking(capture, current));
    }

    private Expr.@Nullable Var current(Expr variable) {
        Category category = Category.of(variable);
        if (DataTypes.rank(variable.type()) == 0 && (category.isNumeric() || category == Category.LOGICAL)) {
            return Placeholders.scalar(scope, range, "omp_current", variable.type());
        } else if (category != Category.ERROR) {
            scope.diagnostics().error(variable.range(), OpenMpMessage.ATOMIC_VARIABLE);
        }
        return null;
    }

    private static List<Stmt> taking(Stmt.Assignment capture, Expr current) {
        return List.of(capture.withValue(
                capture.value() instanceof Expr.Convert conversion ? conversion.withOperand(current) : current));
    }

    private static Expr unconverted(Expr value) {
        return value instanceof Expr.Convert conversion ? conversion.operand() : value;
    }

    /** The operations that lead from the variable to the value, on operands that are evaluated first; null if none do. */
    private @Nullable Expr inTermsOf(Expr current, Expr value, Expr variable) {
        if (Nodes.areAlike(value, variable)) {
            return current;
        }
        List<Expr> parts = new ArrayList<>(partsOf(value));
        for (int path = 0; path < parts.size(); path++) {
            Expr inner = inTermsOf(current, parts.get(path), variable);
            if (inner != null) {
                for (int i = 0; i < parts.size(); i++) {
                    parts.set(i, i == path ? inner : Placeholders.evaluatedFirst(scope, parts.get(i), operands));
                }
                return withParts(value, parts);
            }
        }
        return null;
    }

    private static boolean holds(Expr value, Expr variable) {
        return Nodes.areAlike(value, variable) || partsOf(value).stream().anyMatch(part -> holds(part, variable));
    }

    private static List<Expr> partsOf(Expr value) {
        if (value instanceof Expr.Convert conversion) {
            return List.of(conversion.operand());
        } else if (value instanceof Expr.Parentheses parentheses) {
            return List.of(parentheses.operand());
        } else if (value instanceof Expr.Arithmetic operation) {
            return List.of(operation.left(), operation.right());
        } else if (value instanceof Expr.Logical operation) {
            return List.of(operation.left(), operation.right());
        }
        return value instanceof Expr.IntrinsicCall call && FUNCTIONS.contains(call.name())
                ? call.arguments()
                : List.of();
    }

    private static Expr withParts(Expr value, List<Expr> parts) {
        if (value instanceof Expr.Convert conversion) {
            return conversion.withOperand(parts.get(0));
        } else if (value instanceof Expr.Parentheses parentheses) {
            return parentheses.withOperand(parts.get(0));
        } else if (value instanceof Expr.Arithmetic operation) {
            return operation.withLeft(parts.get(0)).withRight(parts.get(1));
        } else if (value instanceof Expr.Logical operation) {
            return operation.withLeft(parts.get(0)).withRight(parts.get(1));
        }
        return ((Expr.IntrinsicCall) value).withArguments(parts);
    }

    private @Nullable Stmt refuse(String expected) {
        scope.diagnostics().error(range, OpenMpMessage.ATOMIC_FORM, expected);
        return null;
    }
}
