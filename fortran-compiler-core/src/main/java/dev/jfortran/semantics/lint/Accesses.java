package dev.jfortran.semantics.lint;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.IoStatement;
import dev.jfortran.asr.LoopControl;
import dev.jfortran.asr.Node;
import dev.jfortran.asr.Stmt;
import dev.jfortran.asr.Subscript;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.semantics.intrinsic.IntrinsicTable;
import dev.jfortran.semantics.query.Designators;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a program unit uses each variable. Any use that is not plainly a read counts as one that may set it. */
final class Accesses {

    private final Map<SymbolRef, Long> firstReads = new HashMap<>();
    private final Set<SymbolRef> set = new HashSet<>();

    Accesses(Symbol unit) {
        visit(unit, false);
    }

    boolean mayBeSet(SymbolRef variable) {
        return set.contains(variable);
    }

    /** The range of the first read; null if there is none. */
    @Nullable
    Long firstRead(SymbolRef variable) {
        return firstReads.get(variable);
    }

    private void visit(@Nullable Object tree, boolean isRead) {
        if (tree instanceof Expr.Var name && isRead) {
            firstReads.merge(name.variable(), name.range(), Math::min);
        } else if (tree instanceof Expr.Var name) {
            set.add(name.variable());
        } else if (tree instanceof List<?> list) {
            list.forEach(item -> visit(item, isRead));
        } else if (tree instanceof Node node && !(node instanceof Constant || node instanceof DataType)) {
            noteNamed(node);
            node.forEachField((field, value) -> visit(value, reads(node, field, isRead)));
        }
    }

    /** Some nodes name a variable without an expression. */
    private void noteNamed(Node node) {
        if (node instanceof LoopControl loop) {
            set.add(loop.variable());
        } else if (node instanceof Expr.ImpliedDo loop) {
            set.add(loop.variable());
        } else if (node instanceof Symbol.Namelist group) {
            set.addAll(group.members());
        }
    }

    /** Whether a variable that stands in a field of a node is read there. */
    private boolean reads(Node node, String field, boolean isRead) {
        if (node instanceof Expr.IntrinsicCall call) {
            return IntrinsicTable.isElementalFunction(call.name());
        } else if (node instanceof Expr.FunctionCall
                || node instanceof Expr.StructureConstructor
                || node instanceof Expr.TypeParameterRef
                || node instanceof Expr.BindingRef) {
            return false;
        } else if (node instanceof Expr.ImpliedDo) {
            return isRead || !field.equals("values");
        } else if (node instanceof Expr expression) {
            return isRead || Designators.parent(expression) == null || !field.equals("base");
        } else if (node instanceof Stmt.InputOutput transfer) {
            return transfer.statement() == IoStatement.WRITE && field.equals("items");
        }
        return node instanceof Stmt.Assignment
                ? field.equals("value")
                : node instanceof Subscript
                        || node instanceof LoopControl
                        || node instanceof Stmt.If
                        || node instanceof Stmt.WhileLoop
                        || node instanceof Stmt.SelectCase;
    }
}
