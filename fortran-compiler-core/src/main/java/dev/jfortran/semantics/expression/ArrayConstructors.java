package dev.jfortran.semantics.expression;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.diagnostics.Report;
import dev.jfortran.semantics.call.Context;
import dev.jfortran.semantics.constant.Folder;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.query.TypeRelations;
import dev.jfortran.semantics.scope.DeclaredType;
import dev.jfortran.semantics.scope.Scope;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.TypeSpec;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One array constructor (F2018 7.8). */
final class ArrayConstructors {
    /** From this length on, a run of literals is copied from a table, and not stored one by one. */
    private static final int SHORTEST_TABLE = 32;

    private final ExpressionAnalyzer outer;
    private final Context context;
    /** The type of the elements: that which is stated, or else that of the items so far. */
    private @Nullable DataType element;

    /** The length to which the items are cut or padded, if it is stated and not constant, or if theirs differ. */
    private @Nullable Expr length;

    private boolean isTypeStated;
    private boolean onlyLiterals = true;
    private boolean valid = true;

    ArrayConstructors(ExpressionAnalyzer analyzer) {
        this.outer = analyzer;
        this.context = analyzer.context();
    }

    Expr analyze(Expression.ArrayConstructor node) {

        TypeSpec spec = node.type();
        if (spec != null) {
            DeclaredType declared = context.scope().resolve(spec);
            element = declared.type();
            length = declared.length();
            isTypeStated = true;
            valid = Category.of(declared.type()) != Category.ERROR;
            if (declared.lengthForm() == LengthForm.ASSUMED || declared.lengthForm() == LengthForm.DEFERRED) {
                return context.error(spec.range(), ExpressionMessage.NOT_AN_EXPRESSION, "a length of '*' or ':'");
            }
        }
        List<Expr> values = items(outer, node.values());
        if (!valid) {
            return Context.invalid(node.range());
        }
        if (element == null) {
            return context.error(node.range(), ExpressionMessage.EMPTY_CONSTRUCTOR);
        }
        Expr constructor = constructor(node.range(), element, values);
        return constructor instanceof Expr.ArrayConstructor variable
                        && values.size() > SHORTEST_TABLE
                        && Shapes.length(element) < 0
                        && length == null
                ? variable.withValues(withTables(element, values))
                : constructor;
    }

    private Expr constructor(long range, DataType type, List<Expr> values) {
        return context.folder()
                .simplify(new Expr.ArrayConstructor(range, Shapes.vector(type, count(values)), values, length));
    }

    private List<Expr> withTables(DataType type, List<Expr> values) {
        List<Expr> merged = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= values.size(); end++) {
            if (end == values.size() || !(values.get(end) instanceof Expr.Literal)) {
                List<Expr> run = values.subList(start, end);
                merged.addAll(
                        run.size() < SHORTEST_TABLE
                                ? run
                                : List.of(constructor(run.get(0).range(), type, run)));
                merged.addAll(values.subList(end, Math.min(end + 1, values.size())));
                start = end + 1;
            }
        }
        return merged;
    }

    private List<Expr> items(ExpressionAnalyzer analyzer, List<Expression> nodes) {
        List<Expr> values = new ArrayList<>(nodes.size());
        for (Expression node : nodes) {
            Expr value = node instanceof Expression.ImpliedDo loop ? impliedDo(analyzer, loop) : item(analyzer, node);
            valid &= !Context.isInvalid(value);
            values.add(value);
        }
        return values;
    }

    private Expr item(ExpressionAnalyzer analyzer, Expression node) {
        DataType wanted = element;
        Expr value = analyzer.requireShape(wanted == null ? analyzer.value(node) : analyzer.value(node, wanted));
        if (Context.isInvalid(value)) {
            return value;
        }
        onlyLiterals &= value instanceof Expr.Literal;
        if (wanted == null) {
            element = TypeRelations.nonPolymorphic(Shapes.element(value));
            return element instanceof DataType.UnlimitedType
                    ? context.error(value.range(), ExpressionMessage.NOT_AN_EXPRESSION, "an unlimited polymorphic item")
                    : value;
        }
        if (isTypeStated) {
            return analyzer.convert(value, wanted);
        }
        if (!context.types().sameType(wanted, value.type())) {
            return context.error(
                    value.range(),
                    ExpressionMessage.ITEM_TYPE,
                    DataTypes.describe(Shapes.element(value)),
                    DataTypes.describe(wanted));
        }
        return wanted instanceof DataType.CharacterType ? checkLength(value, Shapes.length(wanted)) : value;
    }

    /** All items must have one length, so any that is constant is the constructor's. Only literals are held to that. */
    private Expr checkLength(Expr value, long earlier) {
        long own = Shapes.length(value.type());
        if (earlier < 0) {
            element = Shapes.element(value);
        } else if (own >= 0 && own != earlier) {
            Report report = onlyLiterals
                    ? context.diagnostics().error(value.range(), ExpressionMessage.ITEM_LENGTH, own, earlier)
                    : context.diagnostics().warning(value.range(), ExpressionMessage.ITEM_LENGTH, own, earlier);
            report.suggest(ExpressionMessage.GIVE_LENGTH, Math.max(own, earlier));
            length = Folder.integer(value.range(), new DataType.IntegerType(Long.BYTES), earlier);
        }
        return value;
    }

    /** The node's type is that of the values that it yields in all. */
    private Expr impliedDo(ExpressionAnalyzer analyzer, Expression.ImpliedDo node) {
        var control = node.control();
        Name name = control.variable();
        TypeSpec spec = node.type();
        Scope scope = analyzer.context().scope();
        Expr start = analyzer.scalarInteger(control.start());
        Expr end = analyzer.scalarInteger(control.end());
        Expr step = control.step() == null ? null : analyzer.scalarInteger(control.step());
        ExpressionAnalyzer inner = new ExpressionAnalyzer(scope.withIndex(
                name.text(),
                name.range(),
                spec == null ? null : scope.resolve(spec).type()));
        Expr index = inner.scalar(new References(inner).analyze(name, List.of()), Category.INTEGER);
        if (!(index instanceof Expr.Var variable)) {
            return Context.invalid(node.range());
        }
        List<Expr> values = items(inner, node.items());
        if (element == null
                || Context.isInvalid(start)
                || Context.isInvalid(end)
                || (step != null && Context.isInvalid(step))) {
            return Context.invalid(node.range());
        }
        Long first = context.folder().integer(start);
        Long last = context.folder().integer(end);
        Long stride = step == null ? Long.valueOf(1) : context.folder().integer(step);
        if (step != null && stride != null && stride == 0) {
            return context.error(step.range(), ExpressionMessage.ZERO_STRIDE);
        }
        long trips = first == null || last == null || stride == null
                ? Shapes.UNKNOWN
                : Shapes.tripCount(first, last, stride);
        long count =
                trips == 0 ? 0 : DataTypes.constantSize(new DataType.ArrayType(element, List.of(trips, count(values))));
        return new Expr.ImpliedDo(
                node.range(),
                Shapes.vector(element, count),
                variable.variable(),
                context.convert(start, index.type()),
                context.convert(end, index.type()),
                step == null ? null : context.convert(step, index.type()),
                values);
    }

    private static long count(List<Expr> values) {
        long count = 0;
        for (Expr value : values) {
            long size = DataTypes.constantSize(value.type());
            if (size < 0 || size > Long.MAX_VALUE - count) {
                return Shapes.UNKNOWN;
            }
            count += size;
        }
        return count;
    }
}
