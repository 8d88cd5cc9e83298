package dev.jfortran.mlir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One operation: a node in the linked list of its block. */
public final class Operation {
    private static final Value[] NO_VALUES = {};

    private OpKind kind;
    private final Location location;
    private final Value[] operands;

    /** Nearly all operations have at most one result, and so need no array for it. */
    private final @Nullable Value firstResult;

    private final Value[] otherResults;
    private Attributes attributes;
    private List<Region> regions = List.of();
    private List<Successor> successors = List.of();

    @Nullable
    Block parent;

    @Nullable
    Operation previous;

    @Nullable
    Operation next;

    /** An operation that is in no block yet. It keeps the operand array. */
    public Operation(
            OpKind kind,
            Location location,
            List<? extends Type> resultTypes,
            Attributes attributes,
            Value... operands) {
        this.kind = kind;
        this.location = requireNonNull(location);
        this.operands = operands.length == 0 ? NO_VALUES : operands;
        this.attributes = attributes;
        this.firstResult = resultTypes.isEmpty() ? null : new Value(resultTypes.get(0), this);
        this.otherResults = resultTypes.size() <= 1 ? NO_VALUES : new Value[resultTypes.size() - 1];
        for (int i = 0; i < otherResults.length; i++) {
            otherResults[i] = new Value(resultTypes.get(i + 1), this);
        }
    }

    public Operation(
            OpKind kind,
            Location location,
            List<? extends Type> resultTypes,
            Attributes attributes,
            List<Value> operands) {
        this(kind, location, resultTypes, attributes, operands.toArray(NO_VALUES));
    }

    public OpKind kind() {
        return kind;
    }

    /** Turns this into an operation of another kind with the same operands and results. */
    public void setKind(OpKind kind) {
        checkMutable();
        this.kind = kind;
    }

    public Location location() {
        return location;
    }

    public Effects effects() {
        return kind.effects(this);
    }

    public int operandCount() {
        return operands.length;
    }

    public Value operand(int index) {
        return operands[index];
    }

    public List<Value> operands() {
        return List.of(operands);
    }

    /** The operands from an index on. */
    public List<Value> operandsFrom(int start) {
        return operands().subList(start, operands.length);
    }

    /** Whether all operands from an index on have this type. */
    public boolean operandsHaveType(int start, Type type) {
        for (int i = start; i < operands.length; i++) {
            if (!operands[i].type().equals(type)) {
                return false;
            }
        }
        return true;
    }

    public void setOperand(int index, Value value) {
        checkMutable();
        operands[index] = value;
    }

    public int resultCount() {
        return firstResult == null ? 0 : 1 + otherResults.length;
    }

    /** The first result. */
    public Value result() {
        return requireNonNull(firstResult, "the operation has no result");
    }

    public Value result(int index) {
        return index == 0 ? result() : otherResults[index - 1];
    }

    public List<Value> results() {
        Value[] results = new Value[resultCount()];
        for (int i = 0; i < results.length; i++) {
            results[i] = result(i);
        }
        return List.of(results);
    }

    public Attributes attributes() {
        return attributes;
    }

    public boolean has(String attribute) {
        return attributes.get(attribute) != null;
    }

    /** An attribute that must be present. */
    public <A extends Attribute> A attribute(String name, Class<A> type) {
        return type.cast(requireNonNull(attributes.get(name), name));
    }

    public long integer(String attribute) {
        return attribute(attribute, IntegerAttr.class).low();
    }

    public String text(String attribute) {
        return attribute(attribute, Attribute.Text.class).value();
    }

    public String symbol(String attribute) {
        return attribute(attribute, Attribute.Symbol.class).name();
    }

    public void setAttribute(String name, Attribute value) {
        checkMutable();
        attributes = attributes.with(name, value);
    }

    public int regionCount() {
        return regions.size();
    }

    public Region region(int index) {
        return regions.get(index);
    }

    /** Appends an empty region. */
    public Region addRegion() {
        return addRegion(new Region());
    }

    /** Appends a region that was built apart, as when it decides the result types. */
    public Region addRegion(Region region) {
        checkMutable();
        if (regions.isEmpty()) {
            regions = new ArrayList<>(2);
        }
        region.parent = this;
        regions.add(region);
        return region;
    }

    public List<Successor> successors() {
        return successors;
    }

    public void setSuccessors(List<Successor> successors) {
        checkMutable();
        this.successors = List.copyOf(successors);
    }

    public Block block() {
        return requireNonNull(parent, "the operation is in no block");
    }

    /** The operation whose region holds this one; null at the top of a module. */
    public @Nullable Operation parentOp() {
        return parent == null || parent.parent == null ? null : parent.parent.parent;
    }

    public @Nullable Operation next() {
        return next;
    }

    public @Nullable Operation previous() {
        return previous;
    }

    /** Takes this operation out of its block. */
    public void remove() {
        block().unlink(this);
    }

    /** Visits this operation and then all within it, in order. */
    public void walk(Consumer<Operation> action) {
        action.accept(this);
        for (int i = 0; i < regions.size(); i++) {
            regions.get(i).walk(action);
        }
    }

    /** Whether this operation or any within it passes a test. */
    public boolean anyMatch(Predicate<Operation> test) {
        if (test.test(this)) {
            return true;
        }
        for (int i = 0; i < regions.size(); i++) {
            for (Block block : regions.get(i).blocks()) {
                for (Operation op = block.first(); op != null; op = op.next) {
                    if (op.anyMatch(test)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private void checkMutable() {
        if (parent != null) {
            parent.checkMutable();
        }
    }
}
