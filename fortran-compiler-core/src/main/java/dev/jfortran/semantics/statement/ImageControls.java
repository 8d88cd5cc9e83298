package dev.jfortran.semantics.statement;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Stmt;
import dev.jfortran.semantics.declaration.ScopingUnit;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.query.TypeRelations;
import dev.jfortran.semantics.table.Variables;
import dev.jfortran.syntax.ast.Argument;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Image control statements, CRITICAL and CHANGE TEAM (F2018 11.1.5, 11.1.6, 11.6). */
final class ImageControls {
    private final StatementAnalyzer statements;
    private final ScopingUnit scope;

    ImageControls(StatementAnalyzer statements) {
        this.statements = statements;
        this.scope = statements.scope();
    }

    Stmt statement(Statement.ImageControl node) {
        String keywords = node.kind().name().toLowerCase(Locale.ROOT).replace('_', ' ');
        return switch (node.kind()) {
            case LOCK -> control(node.range(), keywords, node.arguments(), "acquired_lock");
            case EVENT_WAIT -> control(node.range(), keywords, node.arguments(), "until_count");
            case FORM_TEAM -> control(node.range(), keywords, node.arguments(), "new_index");
            default -> control(node.range(), keywords, node.arguments());
        };
    }

    Stmt critical(Statement.Critical node) {
        List<Stmt> body = new ArrayList<>();
        body.add(control(node.range(), "critical", node.specifiers()));
        body.addAll(statements.block(node.body()));
        body.add(control(node.range(), "end critical", List.of()));
        return new Stmt.Block(node.range(), List.of(), List.of(), body);
    }

    Stmt changeTeam(Statement.ChangeTeam node) {
        List<Argument> arguments = new ArrayList<>(node.specifiers());
        arguments.add(new Argument(node.team().range(), null, node.team()));
        Stmt start = control(node.range(), "change team", arguments);
        Stmt body = new AssociatingConstructs(statements).associate(node.range(), node.associations(), node.body());
        Stmt end = control(node.range(), "end team", node.endSpecifiers());
        return new Stmt.Block(node.range(), List.of(), List.of(), List.of(start, body, end));
    }

    private void checkOperands(long range, String keywords, List<Expr> operands) {
        List<String> wanted = switch (keywords) {
            case "lock", "unlock" -> List.of("type(lock_type)");
            case "event post", "event wait" -> List.of("type(event_type)");
            case "change team", "sync team" -> List.of("type(team_type)");
            case "form team" -> List.of("integer", "type(team_type)");
            default -> List.of();
        };
        List<String> given = operands.stream()
                .map(operand -> operand.type() instanceof DataType.IntegerType
                        ? "integer"
                        : DataTypes.describe(TypeRelations.nonPolymorphic(operand.type())))
                .toList();
        boolean isImageSet = keywords.equals("sync images")
                && operands.size() == 1
                && (operands.get(0) instanceof Expr.Absent
                        || (Category.of(operands.get(0)) == Category.INTEGER && Shapes.rank(operands.get(0)) <= 1));
        if (!isImageSet
                && (keywords.equals("sync images") || !given.equals(wanted))
                && operands.stream().noneMatch(operand -> Variables.isInvalid(operand.type()))) {
            String needs = keywords.equals("sync images")
                    ? "an integer scalar or vector, or *"
                    : wanted.isEmpty()
                            ? "a keyword for each specifier"
                            : "a scalar " + String.join(" and a scalar ", wanted);
            scope.diagnostics().error(range, StatementMessage.IMAGE_OPERANDS, keywords.toUpperCase(Locale.ROOT), needs);
        }
    }

    /** The operands are the items without keywords, {@code *} being Absent, and then the optional one if it is given. */
    private Stmt control(long range, String keywords, List<Argument> arguments, String... optional) {
        if (scope.isPure()) {
            scope.diagnostics().error(range, StatementMessage.NOT_ALLOWED_IN_PURE, keywords.toUpperCase(Locale.ROOT));
        }
        List<Expr> operands = new ArrayList<>();
        for (Argument argument : arguments) {
            if (argument.keyword() == null) {
                operands.add(
                        argument.value() instanceof Expression.Star
                                ? new Expr.Absent(argument.range(), new DataType.NoType())
                                : scope.expressions().value(argument.value()));
            }
        }
        checkOperands(range, keywords, operands);
        Specifiers specifiers = new Specifiers(scope, arguments, optional);
        for (String keyword : optional) {
            Expr operand = keyword.equals("acquired_lock")
                    ? specifiers.variable(keyword, Category.LOGICAL)
                    : specifiers.value(keyword);
            if (operand != null) {
                operands.add(operand);
            }
        }
        return new Stmt.ImageControl(range, keywords, operands, specifiers.stat(), specifiers.errmsg());
    }
}
