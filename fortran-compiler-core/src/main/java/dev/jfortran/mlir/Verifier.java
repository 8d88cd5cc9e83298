package dev.jfortran.mlir;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks terminators, branches and dominance, and has each operation check its own rules. */
public final class Verifier {
    private final IrModule module;
    private final Set<Value> defined = new HashSet<>();
    private final Map<Region, Dominance> dominance = new HashMap<>();

    private Verifier(IrModule module) {
        this.module = module;
    }

    /** Throws a {@link VerificationException} for the first broken rule. */
    public static void verify(IrModule module) {
        new Verifier(module).verifyBlock(module.body());
    }

    public IrModule module() {
        return module;
    }

    /** Fails unless the condition holds. The rule reads on from the name: "needs two operands". */
    public void require(boolean condition, Operation op, String rule) {
        if (!condition) {
            throw failure(op, rule);
        }
    }

    public VerificationException failure(Operation op, String rule) {
        return new VerificationException(op, rule);
    }

    /** Requires these numbers of operands, results and regions; a negative one allows any. */
    public void requireCounts(Operation op, int operands, int results, int regions) {
        require(operands < 0 || op.operandCount() == operands, op, "has the wrong number of operands");
        require(results < 0 || op.resultCount() == results, op, "has the wrong number of results");
        require(regions < 0 || op.regionCount() == regions, op, "has the wrong number of regions");
    }

    public <A extends Attribute> A requireAttribute(Operation op, String name, Class<A> type) {
        if (!type.isInstance(op.attributes().get(name))) {
            throw failure(op, "needs the attribute '" + name + "'");
        }
        return op.attribute(name, type);
    }

    /** Requires that two lists of values have the same types. */
    public void requireSameTypes(Operation op, List<Value> first, List<Value> second, String rule) {
        require(Value.typesOf(first).equals(Value.typesOf(second)), op, rule);
    }

    /** Requires that a region is one block with these arguments, whose terminator yields these types. */
    public void requireBody(Operation op, int region, List<Type> arguments, OpKind terminator, List<Type> yielded) {
        require(op.region(region).blocks().size() == 1, op, "needs a region of one block");
        Block body = op.region(region).entry();
        require(Value.typesOf(body.arguments()).equals(arguments), op, "has a region with the wrong arguments");
        require(body.terminator().kind() == terminator, op, "has a region with the wrong terminator");
        require(
                Value.typesOf(body.terminator().operands()).equals(yielded),
                op,
                "has a region that yields other types");
    }

    /** The operation that defines the symbol named by an attribute. */
    public Operation requireSymbol(Operation op, String attribute) {
        String name = requireAttribute(op, attribute, Attribute.Symbol.class).name();
        Operation symbol = module.lookup(name);
        if (symbol == null) {
            throw failure(op, "names the undeclared symbol '" + name + "'");
        }
        return symbol;
    }

    private void verifyBlock(Block block) {
        defined.addAll(block.arguments());
        for (Operation op = block.first(); op != null; op = op.next()) {
            verifyUses(op, op.operands());
            for (Successor successor : op.successors()) {
                verifyUses(op, successor.arguments());
            }
            boolean terminator = op.kind().has(Trait.TERMINATOR);
            require(!terminator || op.next() == null, op, "must be last in its block");
            require(terminator || op.successors().isEmpty(), op, "has successors but is no terminator");
            for (int i = 0; i < op.regionCount(); i++) {
                verifyEdges(op, op.region(i));
            }
            op.kind().verify(op, this);
            for (int i = 0; i < op.regionCount(); i++) {
                for (Block inner : op.region(i).blocks()) {
                    verifyBlock(inner);
                }
            }
            defined.addAll(op.results());
        }
    }

    private void verifyEdges(Operation owner, Region region) {
        for (Block block : region.blocks()) {
            if (!block.isTerminated()) {
                require(
                        owner.kind().has(Trait.NO_TERMINATOR) && region.blocks().size() == 1,
                        owner,
                        "has a block with no terminator");
                continue;
            }
            Operation branch = block.terminator();
            for (Successor edge : branch.successors()) {
                require(edge.block().parent == region, branch, "branches out of its region");
                require(edge.block() != region.entry(), branch, "branches to an entry block");
                requireSameTypes(
                        branch,
                        edge.arguments(),
                        edge.block().arguments(),
                        "passes arguments that its successor does not take");
            }
        }
    }

    private void verifyUses(Operation op, List<Value> values) {
        for (Value value : values) {
            require(isVisible(value, op), op, "uses a value that does not dominate it");
        }
    }

    private boolean isVisible(Value value, Operation user) {
        Operation definer = value.definer();
        if (definer != null && definer.parent == null) {
            return false;
        }
        Block home = value.block();
        Operation op = user;
        while (op.block().parent != home.parent) {
            op = op.parentOp();
            if (op == null || op.kind().has(Trait.ISOLATED)) {
                return false;
            }
        }
        return op.block() == home
                ? defined.contains(value)
                : dominance.computeIfAbsent(home.region(), Dominance::new).dominates(home, op.block());
    }
}
