package dev.jfortran.codegen.emit;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.NodeOp;
import dev.jfortran.mlir.asr.StmtOp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the constructs of a procedure that a branch enters or leaves. */
final class BranchAnalysis {
    private final Nest top = new Nest(null, null, 0);
    private final Map<Integer, Nest> labels = new HashMap<>();
    private final Map<Integer, Nest> constructs = new HashMap<>();
    private final List<Branch> branches = new ArrayList<>();
    private final Set<StmtOp> unstructured = new HashSet<>();

    /** One block of statements of a construct. Nests are equal only to themselves. */
    private static final class Nest {
        final @Nullable Nest outer;
        final @Nullable StmtOp construct;
        final int depth;

        Nest(@Nullable Nest outer, @Nullable StmtOp construct, int depth) {
            this.outer = outer;
            this.construct = construct;
            this.depth = depth;
        }

        Nest inner(StmtOp statement) {
            return new Nest(this, statement, depth + 1);
        }

        boolean isWithin(StmtOp statement) {
            return statement.equals(construct) || (outer != null && outer.isWithin(statement));
        }
    }

    private record Branch(Nest from, int label) {}

    BranchAnalysis(List<StmtOp> body) {
        visitAll(body, top);
        for (Branch branch : branches) {
            cross(branch.from(), requireNonNull(labels.get(branch.label())));
        }
    }

    boolean isStructured(StmtOp construct) {
        return !unstructured.contains(construct);
    }

    boolean encloses(StmtOp statement, int label) {
        return requireNonNull(labels.get(label)).isWithin(statement);
    }

    boolean isOrEncloses(StmtOp statement, int construct) {
        return requireNonNull(constructs.get(construct)).isWithin(statement);
    }

    private void visitAll(List<? extends NodeOp> nodes, Nest nest) {
        for (NodeOp node : nodes) {
            if (node instanceof StmtOp statement) {
                visit(statement, nest);
            } else if (!(node instanceof ExprOp)) {
                visitAll(node.children(), nest);
            }
        }
    }

    private void visit(StmtOp statement, Nest nest) {
        if (statement instanceof StmtOp.Label label) {
            labels.put(label.label(), nest);
        } else if (statement instanceof StmtOp.Return) {
            cross(nest, top);
        } else if (statement instanceof StmtOp.Cycle cycle) {
            cross(nest, requireNonNull(constructs.get(cycle.construct())));
        } else if (statement instanceof StmtOp.Exit exit) {
            cross(nest, requireNonNull(requireNonNull(constructs.get(exit.construct())).outer));
        } else if (statement instanceof StmtOp.If construct) {
            visitAll(construct.thenBody(), nest.inner(construct));
            visitAll(construct.elseBody(), nest.inner(construct));
        } else if (statement.operation().regionCount() > 0) {
            Nest inner = nest.inner(statement);
            constructs.put(id(statement), inner);
            visitAll(statement.children(), inner);
        }
        for (int label : targets(statement)) {
            if (label != 0) {
                branches.add(new Branch(nest, label));
            }
        }
    }

    private static int id(StmtOp statement) {
        if (statement instanceof StmtOp.DoLoop loop) {
            return loop.id();
        } else if (statement instanceof StmtOp.WhileLoop loop) {
            return loop.id();
        } else if (statement instanceof StmtOp.DoConcurrent loop) {
            return loop.id();
        }
        return statement instanceof StmtOp.Named named ? named.id() : 0;
    }

    private static List<Integer> targets(StmtOp statement) {
        if (statement instanceof StmtOp.GoTo jump) {
            return List.of(jump.label());
        } else if (statement instanceof StmtOp.SubroutineCall call) {
            return call.returnLabels();
        } else if (statement instanceof StmtOp.InputOutput io) {
            return List.of(io.errLabel(), io.endLabel(), io.eorLabel());
        } else if (statement instanceof StmtOp.ComputedGoTo jump) {
            return jump.labels();
        } else if (statement instanceof StmtOp.ArithmeticIf jump) {
            return List.of(jump.negative(), jump.zero(), jump.positive());
        }
        return statement instanceof StmtOp.AssignedGoTo jump ? jump.labels() : List.of();
    }

    /** Marks every construct that holds only one end of a branch. */
    private void cross(Nest from, Nest to) {
        if (from != to) {
            Nest deeper = from.depth >= to.depth ? from : to;
            unstructured.add(requireNonNull(deeper.construct));
            cross(requireNonNull(deeper.outer), deeper == from ? to : from);
        }
    }
}
