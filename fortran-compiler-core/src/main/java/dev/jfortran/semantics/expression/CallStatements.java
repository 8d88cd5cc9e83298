package dev.jfortran.semantics.expression;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.ProcedureAttribute;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.call.CallMessage;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.syntax.ast.Argument;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.Part;
import dev.jfortran.syntax.ast.Statement;
import java.util.ArrayList;
import java.util.List;

/** The CALL statement. */
final class CallStatements {
    private final ExpressionAnalyzer analyzer;
    private final Context context;

    CallStatements(ExpressionAnalyzer analyzer) {
        this.analyzer = analyzer;
        this.context = analyzer.context();
    }

    Stmt analyze(Statement.Call node) {
        List<Argument> arguments = new ArrayList<>();
        List<Integer> labels = new ArrayList<>();
        for (Argument argument : node.arguments()) {
            if (argument.value() instanceof Expression.AlternateReturn alternate) {
                labels.add(context.scope()
                        .labels()
                        .branchTo(alternate.label().value(), alternate.label().range()));
            } else {
                arguments.add(argument);
            }
        }
        return statement(node.range(), reference(node.range(), node.procedure(), arguments), labels);
    }

    private Expr reference(long range, Expression.Reference procedure, List<Argument> arguments) {
        ProcedureReferences references = new ProcedureReferences(analyzer, range, false);
        Name name = procedure.name();
        List<Part> parts = procedure.parts();
        if (parts.isEmpty()) {
            return references.byName(name, context.scope().lookup(name.text(), name.range()), arguments);
        }
        if (!(parts.get(parts.size() - 1) instanceof Part.Component member)) {
            return context.error(procedure.range(), ExpressionMessage.NOT_A_PROCEDURE, name.text());
        }
        Expr object = new References(analyzer).analyze(name, parts.subList(0, parts.size() - 1));
        return Context.isInvalid(object) ? object : references.byMember(object, member.name(), arguments);
    }

    private Stmt statement(long range, Expr reference, List<Integer> labels) {
        if (!labels.isEmpty()) {
            checkAlternateReturns(reference);
        }
        if (reference instanceof Expr.FunctionCall call) {
            return new Stmt.SubroutineCall(range, call.callee(), call.arguments(), labels, false);
        } else if (reference instanceof Expr.IntrinsicCall call) {
            return new Stmt.IntrinsicSubroutine(range, call.name(), call.arguments());
        } else if (reference instanceof Expr.Conditional choice) {
            return new Stmt.If(
                    range,
                    choice.test(),
                    List.of(statement(range, choice.whenTrue(), labels)),
                    List.of(statement(range, choice.whenFalse(), labels)));
        }
        return new Stmt.SubroutineCall(range, reference, List.of(), labels, false);
    }

    private void checkAlternateReturns(Expr reference) {
        if (reference instanceof Expr.IntrinsicCall call) {
            context.error(call.range(), CallMessage.NO_ALTERNATE_RETURNS, call.name());
        } else if (reference instanceof Expr.FunctionCall call
                && call.callee().type() instanceof DataType.ProcedureType type) {
            SymbolRef signature = type.signature();
            if (signature != null
                    && !context.symbols()
                            .procedure(signature)
                            .traits()
                            .contains(ProcedureAttribute.ALTERNATE_RETURNS)) {
                context.error(call.range(), CallMessage.NO_ALTERNATE_RETURNS, signature.sourceName());
            }
        }
    }
}
