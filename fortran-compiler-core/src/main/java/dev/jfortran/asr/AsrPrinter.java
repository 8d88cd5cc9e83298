package dev.jfortran.asr;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Prints ASR as nested lists, such as {@code (var type=integer(4) variable=m::x)}. A node that does not fit a line has
 * a line per field. Fields that are absent, empty or false are left out.
 */
public final class AsrPrinter {
    private static final int WIDTH = 120;

    /** Deeper nodes are indented no further, so that the size of the text is linear in that of the tree. */
    private static final int MAX_INDENT = 80;

    private final StringBuilder out = new StringBuilder();

    /** Text, or a bracketed list of items; {@code width} is its length on one line. */
    private record Item(String open, List<Item> items, String close, long width) {
        static Item of(String open, List<Item> items, String close) {
            long width = (long) open.length() + close.length() + items.size();
            for (Item item : items) {
                width += item.width();
            }
            return new Item(open, items, close, width);
        }
    }

    private AsrPrinter() {}

    /** The text of a node, ending with a line break. */
    public static String print(Node node) {
        AsrPrinter printer = new AsrPrinter();
        printer.write(item("", node, 0), 0);
        return printer.out.append('\n').toString();
    }

    /** Takes the kind of the nearest type, by which real constants are read. */
    private static Item item(String label, Object value, int kind) {
        List<Item> items = new ArrayList<>();
        if (value instanceof Collection<?> values) {
            for (Object element : values) {
                items.add(item("", element, kind));
            }
            return Item.of(label + "[", items, "]");
        }
        String leaf = leaf(value, kind);
        if (leaf != null) {
            return Item.of(label + leaf, List.of(), "");
        }
        Node node = (Node) value;
        int innerKind = kindOf(node, kind);
        node.forEachField((name, field) -> {
            boolean empty = field instanceof Collection<?> values && values.isEmpty();
            if (field != null && !empty && !field.equals(false)) {
                items.add(item(name + "=", field, innerKind));
            }
        });
        return Item.of(label + "(" + LeafText.constructor(node), items, ")");
    }

    private static int kindOf(Node node, int outer) {
        if (node instanceof Expr expression) {
            return DataTypes.kind(expression.type());
        }
        return node instanceof Symbol.Variable variable ? DataTypes.kind(variable.type()) : outer;
    }

    /** The text of a value, or null if it is printed field by field. */
    private static @Nullable String leaf(Object value, int kind) {
        if (value instanceof DataType type) {
            return type(type);
        } else if (value instanceof Constant constant) {
            return scalar(constant, kind);
        } else if (value instanceof String text) {
            return quote(Bytes.of(text.getBytes(StandardCharsets.UTF_8)));
        } else if (value instanceof Enum<?> constant) {
            return LeafText.constant(constant);
        }
        return value instanceof Node ? null : value.toString();
    }

    private static @Nullable String type(DataType type) {
        if (type instanceof DataType.ArrayType array) {
            return type(array.element())
                    + array.extents().toString().replace("-1", "?").replace(" ", "");
        } else if (type instanceof DataType.AssumedRankType array) {
            return type(array.element()) + "[..]";
        } else if (type instanceof DataType.DerivedType derived) {
            return (derived.polymorphic() ? "class(" : "type(") + derived.definition() + ")";
        } else if (type instanceof DataType.NoType) {
            return "none";
        }
        return type instanceof DataType.ProcedureType
                ? null
                : DataTypes.describe(type).replace(", ", ",");
    }

    private static @Nullable String scalar(Constant constant, int kind) {
        if (constant instanceof Constant.IntegerValue integer) {
            return integer.value().toString();
        } else if (constant instanceof Constant.RealValue real) {
            return LeafText.real(real.bits(), kind);
        } else if (constant instanceof Constant.ComplexValue complex) {
            return "(" + LeafText.real(complex.realBits(), kind) + "," + LeafText.real(complex.imaginaryBits(), kind)
                    + ")";
        } else if (constant instanceof Constant.LogicalValue logical) {
            return "." + logical.value() + ".";
        }
        return constant instanceof Constant.CharacterValue text ? quote(text.data()) : null;
    }

    private static String quote(Bytes bytes) {
        StringBuilder text = new StringBuilder("\"");
        for (int i = 0; i < bytes.length(); i++) {
            char c = (char) Byte.toUnsignedInt(bytes.get(i));
            if (c >= ' ' && c <= '~' && c != '"' && c != '\\') {
                text.append(c);
            } else {
                text.append('\\').append(bytes.slice(i, i + 1));
            }
        }
        return text.append('"').toString();
    }

    private void write(Item item, int indent) {
        boolean fits = indent + item.width() <= WIDTH;
        int inner = fits ? 0 : Math.min(indent + 2, MAX_INDENT);
        String separator = fits ? " " : "\n" + " ".repeat(inner);
        out.append(item.open());
        for (int i = 0; i < item.items().size(); i++) {
            out.append(i == 0 && fits && item.open().endsWith("[") ? "" : separator);
            write(item.items().get(i), inner);
        }
        out.append(item.close());
    }
}
