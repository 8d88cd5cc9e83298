package dev.jfortran.semantics.expression;

import dev.jfortran.asr.Expr;
import dev.jfortran.semantics.call.Actual;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.intrinsic.Intrinsics;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Operator;
import java.util.List;

/** Sends each form of expression to the class that analyses it. */
final class ExpressionVisitor implements Expression.Visitor<Expr> {
    private final ExpressionAnalyzer analyzer;
    private final Context context;

    ExpressionVisitor(ExpressionAnalyzer analyzer) {
        this.analyzer = analyzer;
        this.context = analyzer.context();
    }

    @Override
    public Expr visitIntegerLiteral(Expression.IntegerLiteral node) {
        return new Literals(analyzer).integer(node.range(), node, false);
    }

    @Override
    public Expr visitRealLiteral(Expression.RealLiteral node) {
        return new Literals(analyzer).real(node);
    }

    @Override
    public Expr visitComplexLiteral(Expression.ComplexLiteral node) {
        return new Literals(analyzer).complex(node);
    }

    @Override
    public Expr visitLogicalLiteral(Expression.LogicalLiteral node) {
        return new Literals(analyzer).logical(node);
    }

    @Override
    public Expr visitCharacterLiteral(Expression.CharacterLiteral node) {
        return new Literals(analyzer).character(node);
    }

    @Override
    public Expr visitHollerith(Expression.Hollerith node) {
        return new Literals(analyzer).text(node.range(), node.bytes(), 1);
    }

    @Override
    public Expr visitBozLiteral(Expression.BozLiteral node) {
        return new Literals(analyzer).boz(node);
    }

    @Override
    public Expr visitReference(Expression.Reference node) {
        Expr designator = new References(analyzer).analyze(node);
        boolean staysNamed = designator instanceof Expr.Var
                && (Shapes.rank(designator) != 0 || !Category.of(designator).isIntrinsic());
        boolean isDesignator = designator instanceof Expr.Var || Designators.parent(designator) != null;
        return staysNamed || !isDesignator ? designator : context.folder().simplify(designator);
    }

    @Override
    public Expr visitLiteralSubstring(Expression.LiteralSubstring node) {
        Expr parent = visitCharacterLiteral(node.parent());
        return Context.isInvalid(parent)
                ? parent
                : context.folder()
                        .simplify(new Subscripts(analyzer).substring(node.range(), parent, node.lower(), node.upper()));
    }

    @Override
    public Expr visitParentheses(Expression.Parentheses node) {
        Expr operand = analyzer.requireShape(analyzer.value(node.operand()));
        return Context.isInvalid(operand)
                ? operand
                : context.folder().simplify(new Expr.Parentheses(node.range(), operand.type(), operand));
    }

    @Override
    public Expr visitUnary(Expression.Unary node) {
        if (node.operator() == Operator.MINUS && node.operand() instanceof Expression.IntegerLiteral literal) {
            return new Literals(analyzer).integer(node.range(), literal, true);
        }
        return new Operators(analyzer).unary(node);
    }

    @Override
    public Expr visitBinary(Expression.Binary node) {
        return new Operators(analyzer).binary(node);
    }

    @Override
    public Expr visitDefinedOperation(Expression.DefinedOperation node) {
        return new Operators(analyzer).defined(node);
    }

    @Override
    public Expr visitConditional(Expression.Conditional node) {
        return new Operators(analyzer).conditional(node, false);
    }

    @Override
    public Expr visitArrayConstructor(Expression.ArrayConstructor node) {
        return new ArrayConstructors(analyzer).analyze(node);
    }

    @Override
    public Expr visitImpliedDo(Expression.ImpliedDo node) {
        return misplaced(node, "an implied DO");
    }

    @Override
    public Expr visitTriplet(Expression.Triplet node) {
        return misplaced(node, "a range with ':'");
    }

    @Override
    public Expr visitStar(Expression.Star node) {
        return misplaced(node, "'*'");
    }

    @Override
    public Expr visitAlternateReturn(Expression.AlternateReturn node) {
        return misplaced(node, "an alternate return");
    }

    @Override
    public Expr visitArgumentFunction(Expression.ArgumentFunction node) {
        if (!node.function().text().equals("loc")) {
            return misplaced(node, "%" + node.function().text());
        }
        Expr object = analyzer.designator(node.operand());
        return Context.isInvalid(object)
                ? object
                : new Intrinsics(context, node.range(), true).call("loc", List.of(Actual.of(object)));
    }

    private Expr misplaced(Expression node, String what) {
        return context.error(node.range(), ExpressionMessage.NOT_AN_EXPRESSION, what);
    }
}
