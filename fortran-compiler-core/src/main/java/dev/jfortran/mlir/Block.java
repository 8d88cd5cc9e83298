package dev.jfortran.mlir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of operations with arguments. */
public final class Block {
    private List<Value.Argument> arguments = List.of();
    private @Nullable Operation first;
    private @Nullable Operation last;

    @Nullable
    Region parent;

    int number = -1;
    boolean frozen;

    public Value addArgument(Type type) {
        checkMutable();
        if (arguments.isEmpty()) {
            arguments = new ArrayList<>(4);
        }
        Value.Argument argument = new Value.Argument(type, this);
        arguments.add(argument);
        return argument;
    }

    public Value argument(int index) {
        return arguments.get(index);
    }

    public int argumentCount() {
        return arguments.size();
    }

    public List<Value> arguments() {
        return List.copyOf(arguments);
    }

    /** Makes the arguments of another block those of this one, which has none. */
    public void takeArguments(Block other) {
        other.checkMutable();
        arguments = other.arguments;
        other.arguments = List.of();
        for (Value.Argument argument : arguments) {
            argument.owner = this;
        }
    }

    public @Nullable Operation first() {
        return first;
    }

    public @Nullable Operation last() {
        return last;
    }

    public boolean isTerminated() {
        return last != null && last.kind().has(Trait.TERMINATOR);
    }

    /** The last operation of a finished block. */
    public Operation terminator() {
        return requireNonNull(last, "the block is empty");
    }

    public Region region() {
        return requireNonNull(parent, "the block is in no region");
    }

    /** A dense index for side tables, given by {@link IrModule#number}. */
    public int number() {
        return number;
    }

    public Operation append(Operation op) {
        return insertBefore(null, op);
    }

    /** Inserts an operation before another of this block, or at the end if that is null. */
    public Operation insertBefore(@Nullable Operation position, Operation op) {
        checkMutable();
        op.parent = this;
        link(position == null ? last : position.previous, op);
        link(op, position);
        return op;
    }

    void unlink(Operation op) {
        checkMutable();
        link(op.previous, op.next);
        op.parent = null;
    }

    private void link(@Nullable Operation before, @Nullable Operation after) {
        if (before == null) {
            first = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            last = before;
        } else {
            after.previous = before;
        }
    }

    void checkMutable() {
        if (frozen) {
            throw new IllegalStateException("the module is frozen");
        }
    }
}
