package dev.jfortran.codegen.statement.forall;

import dev.jfortran.asr.Storage;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.codegen.data.Parts;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.asr.SubscriptOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What some parts of a FORALL read and write. */
final class Dependences {
    private static final Set<String> INQUIRIES = Set.of("size", "shape", "lbound", "ubound", "len");

    private final Context c;
    private final List<Access> reads = new ArrayList<>();
    private final List<Access> writes = new ArrayList<>();
    private boolean calls;
    private boolean writesAnywhere;

    private Dependences(Context c) {
        this.c = c;
    }

    static Dependences of(Context c, List<? extends NodeOp> nodes) {
        Dependences found = new Dependences(c);
        nodes.forEach(found::visit);
        return found;
    }

    /** Whether one iteration may read or write what another writes. */
    boolean crossIterations(List<SymbolRef> indices) {
        for (int i = 0; i < writes.size(); i++) {
            if (overlaps(writes.get(i), writes.subList(0, i), indices)) {
                return true;
            }
        }
        return changes(this, indices);
    }

    /** Whether these parts may change what others read: in any iteration, or in another one if there are indices. */
    boolean changes(Dependences readers, List<SymbolRef> indices) {
        for (Access write : writes) {
            if ((readers.calls && isVisibleToProcedures(write)) || overlaps(write, readers.reads, indices)) {
                return true;
            }
        }
        return writesAnywhere;
    }

    private static boolean overlaps(Access write, List<Access> others, List<SymbolRef> indices) {
        for (Access other : others) {
            if (write.mayOverlap(other, indices)) {
                return true;
            }
        }
        return false;
    }

    private boolean isVisibleToProcedures(Access write) {
        return write.shared() || write.isAlias() || write.variable().storage() == Storage.SAVED || c.frame() != null;
    }

    private void visit(NodeOp node) {
        if (node instanceof StmtOp.Assignment assignment) {
            write(assignment.target());
            visit(assignment.value());
        } else if (node instanceof StmtOp.PointerAssignment assignment) {
            write(assignment.target());
            assignment.bounds().forEach(this::visit);
            visit(assignment.value());
        } else if (node instanceof StmtOp.SubroutineCall defined) {
            write(defined.arguments().get(0));
            visit(defined.arguments().get(1));
        } else if (node instanceof ExprOp expression) {
            Access access = access(expression);
            if (access != null
                    && access.variable().storage() != Storage.INDEX
                    && access.variable().storage() != Storage.PARAMETER) {
                reads.add(access);
            }
        } else {
            node.children().forEach(this::visit);
        }
    }

    private void write(ExprOp target) {
        Access access = access(target);
        if (access == null) {
            writesAnywhere = true;
        } else {
            writes.add(access);
        }
    }

    /** Notes what is read to evaluate an expression, and gives what it refers to if it is a designator. */
    private @Nullable Access access(ExprOp expression) {
        List<NodeOp> children = expression.children();
        if (expression instanceof ExprOp.Var named) {
            return Access.of(c.symbols().variable(named.variable()));
        } else if (Parts.whole(expression) != null) {
            List<NodeOp> selectors = children.subList(1, children.size());
            selectors.forEach(this::visit);
            Access whole = access((ExprOp) children.get(0));
            return whole == null ? null : part(whole, expression, selectors);
        }
        calls |= expression instanceof ExprOp.FunctionCall;
        if (expression instanceof ExprOp.StatementFunctionCall call) {
            visit(c.module().declaration(call.function()));
        }
        // No iteration can change the shape of a whole variable for another.
        boolean inquires = expression instanceof ExprOp.IntrinsicCall call
                && INQUIRIES.contains(call.name())
                && children.get(0) instanceof ExprOp.Var;
        children.subList(inquires ? 1 : 0, children.size()).forEach(this::visit);
        return null;
    }

    private Access part(Access whole, ExprOp part, List<NodeOp> selectors) {
        if (part instanceof ExprOp.ComponentRef component) {
            return whole.component(c.symbols().variable(component.component()));
        } else if (!(part instanceof ExprOp.ArrayElement || part instanceof ExprOp.ArraySection)) {
            return whole;
        }
        List<@Nullable SymbolRef> subscripts = new ArrayList<>();
        for (NodeOp selector : selectors) {
            NodeOp index = selector instanceof SubscriptOp.Single single ? single.index() : selector;
            subscripts.add(index instanceof ExprOp.Var named ? named.variable() : null);
        }
        return whole.subscripted(subscripts);
    }
}
