package dev.jfortran.backend.c;

import dev.jfortran.backend.c.BlockTree.Node;
import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Region;
import dev.jfortran.mlir.Successor;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.CfOp;
import dev.jfortran.mlir.dialect.ScfOp;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the blocks of one region as nested statements, with {@code goto} only where those cannot say it. */
final class Branches {
    private final Body body;
    private final Literals literals;
    private final BlockTree tree;
    private final Consumer<Block> operations;
    private final List<Value> results;

    /** Stands for what follows the region. */
    private final Node end = new Node(new Block());

    /** Where control goes at the end of the statements being written, and on {@code continue} and {@code break}. */
    private record Surroundings(
            @Nullable Node next,
            @Nullable Node repeat,
            @Nullable Node exit) {
        static final Surroundings NONE = new Surroundings(null, null, null);

        Surroundings before(List<Node> following, int index) {
            return index < following.size() ? new Surroundings(following.get(index), repeat, exit) : this;
        }
    }

    /**
     * A writer for one region.
     *
     * @param operations writes all of a block but a branch or a yield at its end
     * @param results what takes the values that the region yields
     */
    Branches(Region region, Body body, Literals literals, Consumer<Block> operations, List<Value> results) {
        this.tree = new BlockTree(region);
        this.body = body;
        this.literals = literals;
        this.operations = operations;
        this.results = results;
    }

    void write() {
        List<Node> nodes = tree.nodes();
        for (Node node : nodes.subList(1, nodes.size())) {
            node.block.arguments().forEach(body::variableAtTop);
        }
        write(nodes.get(0), new Surroundings(end, null, null));
        if (end.label.name() != null) {
            body.add(end.label);
        }
    }

    private void write(Node node, Surroundings around) {
        if (node.inlineIn == null || node.beginsLoop()) {
            body.add(node.label);
        }
        if (!node.beginsLoop()) {
            writeOnce(node, around);
            return;
        }
        Surroundings inside =
                new Surroundings(node, node, around.before(node.exits, 0).next());
        List<Statement> repeated = body.collect(() -> writeOnce(node, inside));
        body.add(new Statement.Compound("for (;;)", repeated, List.of(), Location.UNKNOWN));
        writeAll(node.exits, around);
    }

    private void writeAll(List<Node> nodes, Surroundings around) {
        for (int i = 0; i < nodes.size(); i++) {
            write(nodes.get(i), around.before(nodes, i + 1));
        }
    }

    private void writeOnce(Node node, Surroundings around) {
        operations.accept(node.block);
        Operation last = node.block.terminator();
        Surroundings own = around.before(node.joins, 0);
        if (last.kind() == ScfOp.YIELD) {
            body.assign(results, body.get(last.operands()));
            jump(node, end, own);
        } else if (last.kind() instanceof CfOp kind) {
            branch(kind, last, node, own);
        }
        writeAll(node.joins, around);
    }

    private void branch(CfOp kind, Operation op, Node from, Surroundings around) {
        List<Expression> operands = body.get(op.operands());
        List<Runnable> ways = new ArrayList<>();
        // In a switch, "break" means something else, and the end of one case is the start of the next.
        Surroundings inside = kind == CfOp.SWITCH ? Surroundings.NONE : around;
        for (Successor edge : op.successors()) {
            List<Expression> arguments = body.get(edge.arguments());
            ways.add(() -> {
                body.assign(edge.block().arguments(), arguments);
                jump(from, tree.target(edge.block()), inside);
            });
        }
        switch (kind) {
            case BR -> ways.get(0).run();
            case COND_BR -> choose(operands.get(0), body.collect(ways.get(0)), body.collect(ways.get(1)));
            case SWITCH -> select(operands.get(0), CfOp.cases(op), ways);
        }
    }

    private void choose(Expression condition, List<Statement> then, List<Statement> otherwise) {
        boolean thenLeaves = Statement.leaves(then);
        boolean otherwiseLeaves = Statement.leaves(otherwise);
        boolean prefersOtherwise = otherwiseLeaves && (!thenLeaves || otherwise.size() < then.size());
        if ((then.isEmpty() || prefersOtherwise) && !otherwise.isEmpty()) {
            nest(condition.not(), otherwise, then);
        } else {
            nest(condition, then, otherwise);
        }
    }

    private void nest(Expression condition, List<Statement> inner, List<Statement> rest) {
        boolean needsElse = !Statement.leaves(inner);
        body.add(new Statement.Compound(
                "if (" + condition.text() + ')', inner, needsElse ? rest : List.of(), body.location()));
        body.addAll(needsElse ? List.of() : rest);
    }

    private void select(Expression selector, List<? extends Attribute> cases, List<Runnable> ways) {
        List<Statement> arms = new ArrayList<>();
        for (int i = 0; i <= cases.size(); i++) {
            String head = i < cases.size() ? "case " + literals.of(cases.get(i)).text() + ':' : "default:";
            arms.add(new Statement.Compound(
                    head, body.collect(ways.get((i + 1) % ways.size())), List.of(), Location.UNKNOWN));
        }
        body.add(new Statement.Compound("switch (" + selector.text() + ')', arms, List.of(), body.location()));
    }

    private void jump(Node from, Node to, Surroundings around) {
        if (to.inlineIn == from) {
            write(to, around);
        } else if (to == around.next()) {
            return;
        } else if (to == around.repeat()) {
            body.leave("continue;");
        } else if (to == around.exit()) {
            body.leave("break;");
        } else {
            body.leave("goto " + to.label.use(body.names()) + ';');
        }
    }
}
