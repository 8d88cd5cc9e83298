package dev.jfortran.mlir;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The top of the IR: a list of operations, with a table of those that define a symbol. */
public final class IrModule {
    /** The text attribute that makes a top-level operation a symbol. */
    public static final String SYMBOL_NAME = "sym_name";

    private final Block body = new Region().addBlock();
    private final Map<String, Operation> symbols = new HashMap<>();
    private Attributes attributes = Attributes.NONE;
    private int valueCount;
    private int blockCount;

    public Block body() {
        return body;
    }

    /** Appends an operation. It replaces a symbol of the same name, such as its own declaration. */
    public Operation add(Operation op) {
        body.append(op);
        if (op.attributes().get(SYMBOL_NAME) instanceof Attribute.Text name) {
            Operation replaced = symbols.put(name.value(), op);
            if (replaced != null) {
                replaced.remove();
            }
        }
        return op;
    }

    public @Nullable Operation lookup(String symbol) {
        return symbols.get(symbol);
    }

    public Attributes attributes() {
        return attributes;
    }

    /** Sets an attribute, whose name must begin with a dialect, as in {@code fortran.layout}. */
    public void setAttribute(String name, Attribute value) {
        body.checkMutable();
        attributes = attributes.with(name, value);
    }

    /** Visits every operation, each before its own regions. */
    public void walk(Consumer<Operation> action) {
        body.region().walk(action);
    }

    /** Numbers values and blocks densely, so that a pass can keep its tables in arrays. */
    public void number() {
        if (!body.frozen) {
            number(false);
        }
    }

    /** Numbers the module and forbids further change, after which threads may share it. */
    public IrModule freeze() {
        if (!body.frozen) {
            number(true);
        }
        return this;
    }

    /** One more than the highest {@link Value#number}. */
    public int valueCount() {
        return valueCount;
    }

    /** One more than the highest {@link Block#number}. */
    public int blockCount() {
        return blockCount;
    }

    private void number(boolean freeze) {
        valueCount = 0;
        blockCount = 0;
        number(body, freeze);
    }

    private void number(Block block, boolean freeze) {
        block.frozen = freeze;
        block.number = blockCount++;
        for (int i = 0; i < block.argumentCount(); i++) {
            block.argument(i).number = valueCount++;
        }
        for (Operation op = block.first(); op != null; op = op.next) {
            for (int i = 0; i < op.resultCount(); i++) {
                op.result(i).number = valueCount++;
            }
            for (int i = 0; i < op.regionCount(); i++) {
                for (Block inner : op.region(i).blocks()) {
                    number(inner, freeze);
                }
            }
        }
    }
}
