package dev.jfortran.semantics.statement;

import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Stmt;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.declaration.SubprogramDeclaration;
import dev.jfortran.semantics.expression.ExpressionAnalyzer;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.table.Extension;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Label;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.Statement;
import java.util.List;

/** The statements that transfer control: every GO TO, arithmetic IF, ASSIGN, RETURN and STOP (F2018 11.2, 11.4). */
final class Branches {
    private final ScopingUnit scope;
    private final ExpressionAnalyzer expressions;

    Branches(ScopingUnit scope) {
        this.scope = scope;
        this.expressions = scope.expressions();
    }

    Stmt goTo(Statement.GoTo node) {
        return new Stmt.GoTo(node.range(), target(node.target()));
    }

    Stmt computedGoTo(Statement.ComputedGoTo node) {
        return new Stmt.ComputedGoTo(node.range(), expressions.scalarInteger(node.index()), targets(node.targets()));
    }

    Stmt arithmeticIf(Statement.ArithmeticIf node) {
        Expr value = expressions.value(node.value());
        requireScalar(value, Category.REAL, StatementMessage.BAD_ARITHMETIC_IF);
        return new Stmt.ArithmeticIf(
                node.range(), value, target(node.negative()), target(node.zero()), target(node.positive()));
    }

    Stmt assign(Statement.Assign node) {
        scope.labels().requireDefined(node.label().value(), node.label().range());
        return new Stmt.AssignLabel(node.range(), node.label().value(), labelVariable(node.variable()));
    }

    Stmt assignedGoTo(Statement.AssignedGoTo node) {
        Expr variable = labelVariable(node.variable());
        List<Integer> labels = targets(node.targets());
        if (labels.isEmpty() && variable instanceof Expr.Var name) {
            labels = scope.labels().assignedTargets(name.variable());
        }
        return new Stmt.AssignedGoTo(
                node.range(), variable, labels.stream().distinct().toList());
    }

    Stmt returnStatement(Statement.Return node) {
        if (node.alternate() == null) {
            return new Stmt.Return(node.range(), null);
        }
        SubprogramDeclaration subprogram = scope.subprogram();
        if (subprogram == null || subprogram.procedure().result() != null) {
            scope.diagnostics().error(node.range(), StatementMessage.ALTERNATE_RETURN);
        }
        return new Stmt.Return(node.range(), expressions.scalarInteger(node.alternate()));
    }

    Stmt stop(Statement.Stop node) {
        if (node.kind() != Statement.StopKind.ERROR_STOP && scope.isPure()) {
            scope.diagnostics().error(node.range(), StatementMessage.NOT_ALLOWED_IN_PURE, node.kind());
        }
        Expr code = node.code() == null ? null : expressions.value(node.code());
        if (code != null) {
            requireScalar(code, Category.CHARACTER, StatementMessage.BAD_STOP_CODE);
        }
        if (node.kind() == Statement.StopKind.PAUSE) {
            Extension.PAUSE.report(scope, node.range());
            return new Stmt.Pause(node.range(), code);
        }
        Expr quiet = node.quiet() == null ? null : expressions.scalarLogical(node.quiet());
        return new Stmt.Stop(node.range(), node.kind() == Statement.StopKind.ERROR_STOP, code, quiet);
    }

    /** Requires a scalar that is an integer or of one other type. */
    private void requireScalar(Expr value, Category other, StatementMessage complaint) {
        Category category = Category.of(value);
        if (category != Category.ERROR
                && (Shapes.rank(value) != 0 || (category != Category.INTEGER && category != other))) {
            scope.diagnostics().error(value.range(), complaint, Designators.nameOf(value));
        }
    }

    private Expr labelVariable(Name name) {
        Extension.ASSIGNED_LABEL.report(scope, name.range());
        Expr variable = expressions.variable(new Expression.Reference(name.range(), name, List.of()));
        requireScalar(variable, Category.INTEGER, StatementMessage.BAD_LABEL_VARIABLE);
        return variable;
    }

    private int target(Label label) {
        return scope.labels().branchTo(label.value(), label.range());
    }

    private List<Integer> targets(List<Label> labels) {
        return labels.stream().map(this::target).toList();
    }
}
