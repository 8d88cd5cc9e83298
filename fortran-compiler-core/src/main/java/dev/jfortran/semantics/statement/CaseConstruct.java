package dev.jfortran.semantics.statement;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.CaseBlock;
import dev.jfortran.asr.CaseRange;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Stmt;
import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.semantics.query.Category;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.table.Variables;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** SELECT CASE (F2018 11.1.9). */
final class CaseConstruct {
    private final StatementAnalyzer statements;
    private final Statement.SelectCase node;
    private final Diagnostics diagnostics;
    private final Expr selector;
    private final List<Selected> selected = new ArrayList<>();

    private record Selected(long range, CaseRange values) {}

    CaseConstruct(StatementAnalyzer statements, Statement.SelectCase node) {
        this.statements = statements;
        this.node = node;
        this.diagnostics = statements.scope().diagnostics();
        this.selector = statements.scope().expressions().value(node.selector());
    }

    Stmt analyse() {
        DataType type = selector.type();
        boolean valid = type instanceof DataType.IntegerType
                || type instanceof DataType.CharacterType
                || type instanceof DataType.LogicalType;
        if (!valid && !Variables.isInvalid(type)) {
            diagnostics.error(node.selector().range(), StatementMessage.BAD_CASE_SELECTOR);
        }
        List<CaseBlock> blocks = new ArrayList<>();
        boolean hasDefault = false;
        for (Statement.Case block : node.cases()) {
            List<CaseRange> ranges = valid ? ranges(block) : List.of();
            List<Stmt> body = statements.block(block.body());
            if (block.values().isEmpty() && hasDefault) {
                diagnostics.error(block.range(), StatementMessage.DUPLICATE_DEFAULT);
            }
            hasDefault |= block.values().isEmpty();
            // With no ranges, a block that nothing selects would read as the default.
            if (block.values().isEmpty() || !ranges.isEmpty()) {
                blocks.add(new CaseBlock(ranges, body));
            }
        }
        rejectOverlaps();
        return new Stmt.SelectCase(node.range(), selector, blocks);
    }

    private List<CaseRange> ranges(Statement.Case block) {
        List<CaseRange> ranges = new ArrayList<>();
        for (Expression value : block.values()) {
            CaseRange range = range(value);
            if (range != null
                    && (range.low() == null || range.high() == null || compare(range.low(), range.high()) <= 0)) {
                ranges.add(range);
                selected.add(new Selected(value.range(), range));
            }
        }
        return ranges;
    }

    private @Nullable CaseRange range(Expression value) {
        if (!(value instanceof Expression.Triplet triplet)) {
            Constant single = constant(value);
            return single == null ? null : clamp(single, single);
        }
        if (selector.type() instanceof DataType.LogicalType) {
            diagnostics.error(value.range(), StatementMessage.LOGICAL_CASE_RANGE);
            return null;
        }
        Constant low = triplet.lower() == null ? null : constant(triplet.lower());
        Constant high = triplet.upper() == null ? null : constant(triplet.upper());
        return (low == null) != (triplet.lower() == null) || (high == null) != (triplet.upper() == null)
                ? null
                : clamp(low, high);
    }

    /** Narrows a range to the values that the selector's kind has; null if none is left. */
    private @Nullable CaseRange clamp(@Nullable Constant low, @Nullable Constant high) {
        int lowSide = side(low);
        int highSide = side(high);
        return lowSide > 0 || highSide < 0 ? null : new CaseRange(lowSide < 0 ? null : low, highSide > 0 ? null : high);
    }

    /** The sign of an integer that the selector's kind cannot hold; otherwise 0. */
    private int side(@Nullable Constant bound) {
        return bound instanceof Constant.IntegerValue integer
                        && integer.value().bitLength() >= DataTypes.kind(selector.type()) * Byte.SIZE
                ? integer.value().signum()
                : 0;
    }

    private @Nullable Constant constant(Expression value) {
        Expr.Literal literal = statements.scope().expressions().constant(value);
        if (literal == null) {
            return null;
        }
        Category category = Category.of(selector);
        boolean sameKind =
                category != Category.CHARACTER || DataTypes.kind(literal.type()) == DataTypes.kind(selector.type());
        if (Category.of(literal) != category || Shapes.rank(literal) != 0 || !sameKind) {
            diagnostics.error(value.range(), StatementMessage.CASE_TYPE, DataTypes.describe(selector.type()));
            return null;
        }
        return literal.value();
    }

    /** F2018 C1149. */
    private void rejectOverlaps() {
        selected.sort((a, b) -> {
            Constant first = a.values().low();
            Constant second = b.values().low();
            return first == null || second == null
                    ? Boolean.compare(first != null, second != null)
                    : compare(first, second);
        });
        for (int i = 1; i < selected.size(); i++) {
            Selected before = selected.get(i - 1);
            Selected after = selected.get(i);
            Constant end = before.values().high();
            Constant start = after.values().low();
            if (end == null || start == null || compare(end, start) >= 0) {
                diagnostics
                        .error(Math.max(before.range(), after.range()), StatementMessage.CASE_OVERLAP)
                        .note(Math.min(before.range(), after.range()), StatementMessage.OTHER_CASE);
            }
        }
    }

    private int compare(Constant left, Constant right) {
        if (left instanceof Constant.IntegerValue a && right instanceof Constant.IntegerValue b) {
            return a.value().compareTo(b.value());
        } else if (left instanceof Constant.LogicalValue a && right instanceof Constant.LogicalValue b) {
            return Boolean.compare(a.value(), b.value());
        }
        Bytes a = ((Constant.CharacterValue) left).data();
        Bytes b = ((Constant.CharacterValue) right).data();
        int kind = DataTypes.kind(selector.type());
        int order = 0;
        for (int at = 0; order == 0 && at < Math.max(a.length(), b.length()); at += kind) {
            order = Long.compare(codeAt(a, at, kind), codeAt(b, at, kind));
        }
        return order;
    }

    private static long codeAt(Bytes text, int at, int kind) {
        if (at >= text.length()) {
            return ' ';
        }
        long code = 0;
        for (int i = kind - 1; i >= 0; i--) {
            code = (code << Byte.SIZE) | Byte.toUnsignedInt(text.get(at + i));
        }
        return code;
    }
}
