package dev.jfortran.mlir.builder;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.Block;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.IrModule;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.OpKind;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Region;
import dev.jfortran.mlir.Successor;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.dialect.CfOp;
import dev.jfortran.mlir.dialect.ScfOp;
import dev.jfortran.mlir.dialect.fortran.FortranOp;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Builds branches and structured control flow. A callback that fills a region may add blocks and
 * branch among them, but not out of the region; it ends in the block where control goes on.
 */
public abstract class ControlFlowBuilder extends ArithmeticBuilder {
    ControlFlowBuilder(IrModule module) {
        super(module);
    }

    /** Adds a block to the current region, without moving there. */
    public Block newBlock(Type... argumentTypes) {
        return block().region().addBlock(List.of(argumentTypes));
    }

    public void branch(Block target, Value... arguments) {
        execute(CfOp.BR, Attributes.NONE).setSuccessors(List.of(new Successor(target, List.of(arguments))));
    }

    public void branchIf(Value condition, Block ifTrue, Block ifFalse) {
        branchIf(condition, new Successor(ifTrue, List.of()), new Successor(ifFalse, List.of()));
    }

    public void branchIf(Value condition, Successor ifTrue, Successor ifFalse) {
        if (constantValue(condition).isPresent()) {
            execute(CfOp.BR, Attributes.NONE).setSuccessors(List.of(isConstant(condition, 1) ? ifTrue : ifFalse));
        } else {
            execute(CfOp.COND_BR, Attributes.NONE, condition).setSuccessors(List.of(ifTrue, ifFalse));
        }
    }

    /** Branches to the target that goes with the value of an integer. The cases must be distinct. */
    public void switchOn(Value selector, List<Long> cases, List<Block> targets, Block otherwise) {
        List<Attribute> values = new ArrayList<>();
        List<Successor> successors = new ArrayList<>();
        successors.add(new Successor(otherwise, List.of()));
        for (int i = 0; i < cases.size(); i++) {
            values.add(IntegerAttr.of((IntegerType) selector.type(), cases.get(i)));
            successors.add(new Successor(targets.get(i), List.of()));
        }
        execute(CfOp.SWITCH, Attributes.of(CfOp.CASES, new Attribute.Array(values)), selector)
                .setSuccessors(successors);
    }

    public void unreachable() {
        execute(FortranOp.UNREACHABLE, Attributes.NONE);
    }

    public void ifThen(Value condition, Runnable then) {
        if (isConstant(condition, 1)) {
            then.run();
        } else if (!isConstant(condition, 0)) {
            Region body = statements(ScfOp.YIELD, List.of(), unused -> then.run());
            withRegions(ScfOp.IF, List.of(), List.of(condition), body, new Region());
        }
    }

    public void ifElse(Value condition, Runnable then, Runnable otherwise) {
        ifValues(
                condition,
                () -> {
                    then.run();
                    return List.of();
                },
                () -> {
                    otherwise.run();
                    return List.of();
                });
    }

    /** The value of one of two computations, of which only that one runs. */
    public Value ifValue(Value condition, Supplier<Value> then, Supplier<Value> otherwise) {
        return ifValues(condition, () -> List.of(then.get()), () -> List.of(otherwise.get()))
                .get(0);
    }

    public List<Value> ifValues(Value condition, Supplier<List<Value>> then, Supplier<List<Value>> otherwise) {
        if (constantValue(condition).isPresent()) {
            return isConstant(condition, 1) ? then.get() : otherwise.get();
        }
        Region first = region(ScfOp.YIELD, List.of(), unused -> then.get());
        Region second = region(ScfOp.YIELD, List.of(), unused -> otherwise.get());
        return withRegions(ScfOp.IF, yieldedTypes(first), List.of(condition), first, second)
                .results();
    }

    /** Runs the body with an {@code i64} from 0 to {@code count - 1}. */
    public void forLoop(Value count, Consumer<Value> body) {
        forLoop(i64(0), count, i64(1), body);
    }

    /** Runs the body with an {@code i64} from {@code lower}, by a positive step, while below {@code end}. */
    public void forLoop(Value lower, Value end, Value step, Consumer<Value> body) {
        forLoop(lower, end, step, List.of(), (index, carried) -> {
            body.accept(index);
            return carried;
        });
    }

    /** A loop from 0 to {@code count - 1} whose body takes the carried values and gives the next. */
    public List<Value> forLoop(Value count, List<Value> initial, BiFunction<Value, List<Value>, List<Value>> body) {
        return forLoop(i64(0), count, i64(1), initial, body);
    }

    public List<Value> forLoop(
            Value lower, Value end, Value step, List<Value> initial, BiFunction<Value, List<Value>, List<Value>> body) {
        List<Value> operands = new ArrayList<>(List.of(lower, end, step));
        operands.addAll(initial);
        List<Type> arguments = Value.typesOf(operands.subList(ScfOp.FIRST_CARRIED - 1, operands.size()));
        Region region = region(ScfOp.YIELD, arguments, all -> body.apply(all.get(0), all.subList(1, all.size())));
        return withRegions(ScfOp.FOR, Value.typesOf(initial), operands, region).results();
    }

    public void whileLoop(Supplier<Value> condition, Runnable body) {
        whileLoop(List.of(), unused -> condition.get(), none -> {
            body.run();
            return none;
        });
    }

    /** A loop that carries values; gives those for which the condition was false. */
    public List<Value> whileLoop(
            List<Value> initial, Function<List<Value>, Value> condition, UnaryOperator<List<Value>> body) {
        List<Type> types = Value.typesOf(initial);
        Region test = region(ScfOp.CONDITION, types, carried -> {
            List<Value> passed = new ArrayList<>(carried);
            passed.add(0, condition.apply(carried));
            return passed;
        });
        return withRegions(ScfOp.WHILE, types, initial, test, region(ScfOp.YIELD, types, body))
                .results();
    }

    /** Builds a region of one block, whose terminator takes what the callback gives. */
    public Region region(OpKind terminator, List<? extends Type> argumentTypes, UnaryOperator<List<Value>> body) {
        Region region = new Region();
        Block entry = region.addBlock(argumentTypes);
        Location outer = location();
        in(entry, () -> {
            List<Value> yielded = body.apply(entry.arguments());
            setLocation(outer);
            if (region.blocks().size() > 1 || isTerminated()) {
                yielded = wrapBlocks(region, yielded);
            }
            insert(new Operation(terminator, outer, List.of(), Attributes.NONE, yielded));
        });
        return region;
    }

    /** Builds a region of one block that yields nothing. */
    Region statements(OpKind terminator, List<? extends Type> argumentTypes, Consumer<List<Value>> body) {
        return region(terminator, argumentTypes, arguments -> {
            body.accept(arguments);
            return List.of();
        });
    }

    /** Moves all blocks of a region into an {@code scf.execute_region} in a new entry block. */
    private List<Value> wrapBlocks(Region region, List<Value> yielded) {
        insert(new Operation(ScfOp.YIELD, location(), List.of(), Attributes.NONE, yielded));
        Region inner = new Region();
        inner.takeBlocks(region);
        moveTo(region.addBlock());
        block().takeArguments(inner.entry());
        return withRegions(ScfOp.EXECUTE_REGION, Value.typesOf(yielded), List.of(), inner)
                .results();
    }

    /** Inserts an operation whose regions were built apart. */
    public Operation withRegions(OpKind kind, List<? extends Type> results, List<Value> operands, Region... regions) {
        Operation op = new Operation(kind, location(), results, Attributes.NONE, operands);
        for (Region region : regions) {
            op.addRegion(region);
        }
        return insert(op);
    }

    static List<Type> yieldedTypes(Region region) {
        return Value.typesOf(region.entry().terminator().operands());
    }
}
