package dev.jfortran.mlir;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Prints IR as text that upstream MLIR parses. Its public methods serve custom operation forms. */
public final class Printer {
    private final StringBuilder out = new StringBuilder();
    private final Map<Value, String> valueNames = new HashMap<>();
    private final Map<Block, Integer> blockNames = new HashMap<>();
    private final boolean locations;
    private int depth;

    private Printer(boolean locations) {
        this.locations = locations;
    }

    /** The text of a module, without locations. */
    public static String print(IrModule module) {
        return new Printer(false).module(module);
    }

    /** The text of a module, with the location after each operation. */
    public static String printWithLocations(IrModule module) {
        return new Printer(true).module(module);
    }

    /** Appends a string literal. The escapes suit LLVM IR too. */
    public static void quote(String text, StringBuilder out) {
        out.append('"');
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
            escape(b, out);
        }
        out.append('"');
    }

    /** Appends one byte of a string literal. */
    public static void escape(byte b, StringBuilder out) {
        if (b >= ' ' && b < 127 && b != '"' && b != '\\') {
            out.append((char) b);
        } else {
            out.append('\\').append("0123456789ABCDEF".charAt((b >> 4) & 15)).append("0123456789ABCDEF".charAt(b & 15));
        }
    }

    /** Appends a reference to a symbol, quoted if need be. The form suits LLVM IR too. */
    public static void symbol(String name, StringBuilder out) {
        boolean plain = !name.isEmpty();
        for (int i = 0; plain && i < name.length(); i++) {
            char c = name.charAt(i);
            boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
            plain = letter || (i > 0 && ((c >= '0' && c <= '9') || c == '.'));
        }
        out.append('@');
        if (plain) {
            out.append(name);
        } else {
            quote(name, out);
        }
    }

    private String module(IrModule module) {
        text("module ");
        if (module.attributes().size() > 0) {
            text("attributes ").attribute(module.attributes()).text(" ");
        }
        return region(module.body().region(), false).text("\n").out.toString();
    }

    public Printer text(String text) {
        out.append(text);
        return this;
    }

    public Printer type(Type type) {
        type.print(out);
        return this;
    }

    public Printer attribute(Attribute attribute) {
        attribute.print(out);
        return this;
    }

    public Printer value(Value value) {
        return text(valueNames.computeIfAbsent(value, unused -> "%" + valueNames.size()));
    }

    /** Prints items separated by commas. */
    public <T> Printer list(List<T> items, Consumer<T> item) {
        for (int i = 0; i < items.size(); i++) {
            text(i == 0 ? "" : ", ");
            item.accept(items.get(i));
        }
        return this;
    }

    public Printer values(List<Value> values) {
        return list(values, this::value);
    }

    public Printer typesOf(List<Value> values) {
        return list(Value.typesOf(values), this::type);
    }

    /** Prints {@code %a, %b : t, u} after a space, or nothing if there are no values. */
    public Printer typedValues(List<Value> values) {
        return values.isEmpty() ? this : text(" ").values(values).text(" : ").typesOf(values);
    }

    /** Prints {@code : (operand types) -> result types}. */
    public Printer signature(List<Value> operands, List<Value> results) {
        return text(" : ").type(new FunctionType(Value.typesOf(operands), Value.typesOf(results)));
    }

    public Printer successor(Successor successor) {
        List<Value> arguments = successor.arguments();
        label(successor.block());
        return arguments.isEmpty()
                ? this
                : text("(").values(arguments).text(" : ").typesOf(arguments).text(")");
    }

    /** Prints an operation in the form that suits every dialect. */
    public void generic(Operation op) {
        generic(op, ")");
    }

    /**
     * Prints the generic form with one more region, which is empty. Upstream takes an unknown operation
     * with exactly one region for a symbol table, and would not resolve the calls within it.
     */
    public void genericWithSpareRegion(Operation op) {
        generic(op, ", {})");
    }

    private void generic(Operation op, String afterRegions) {
        text("\"").text(op.kind().opName()).text("\"(").values(op.operands()).text(")");
        if (!op.successors().isEmpty()) {
            text("[")
                    .list(op.successors(), successor -> label(successor.block()))
                    .text("]");
        }
        for (int i = 0; i < op.regionCount(); i++) {
            text(i == 0 ? " (" : ", ").region(op.region(i), true).text(i == op.regionCount() - 1 ? afterRegions : "");
        }
        if (op.attributes().size() > 0) {
            text(" ").attribute(op.attributes());
        }
        signature(op.operands(), op.results());
    }

    /** Prints a region; a custom form may have shown the arguments of the entry block already. */
    public Printer region(Region region, boolean entryArguments) {
        return text("{\n").blocks(region, entryArguments);
    }

    /** Prints a region, with its name as a comment. */
    public Printer region(Region region, String name) {
        return text("{ // ").text(name).text("\n").blocks(region, true);
    }

    private Printer blocks(Region region, boolean entryArguments) {
        for (Block block : region.blocks()) {
            if (block != region.entry() || (entryArguments && (block.argumentCount() > 0 || block.first() == null))) {
                indent().label(block);
                if (block.argumentCount() > 0) {
                    text("(")
                            .list(block.arguments(), v -> value(v).text(": ").type(v.type()))
                            .text(")");
                }
                text(":\n");
            }
            depth++;
            for (Operation op = block.first(); op != null; op = op.next()) {
                operation(op);
            }
            depth--;
        }
        return indent().text("}");
    }

    private void operation(Operation op) {
        if (depth == 1 && op.kind().has(Trait.ISOLATED)) {
            valueNames.clear();
            blockNames.clear();
        }
        indent();
        if (op.resultCount() > 0) {
            values(op.results()).text(" = ");
        }
        op.kind().print(op, this);
        if (locations) {
            text(" ").attribute(op.location());
        }
        text("\n");
    }

    private void label(Block block) {
        out.append("^bb").append(blockNames.computeIfAbsent(block, unused -> blockNames.size()));
    }

    private Printer indent() {
        return text("  ".repeat(depth));
    }
}
