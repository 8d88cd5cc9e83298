package dev.jfortran.mlir.asr;

import dev.jfortran.asr.Bytes;
import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.LeafText;
import dev.jfortran.asr.Node;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.mlir.Printer;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints plain ASR values as MLIR types and attributes: {@code !asr.real<8>}, {@code #asr.real<1.5>}. */
final class ValuePrinter {
    private final StringBuilder out;
    private final int realKind;

    /** Takes the kind of the real constants to be printed, or 0 if it is not known. */
    ValuePrinter(StringBuilder out, int realKind) {
        this.out = out;
        this.realKind = realKind;
    }

    void print(@Nullable Object value) {
        if (value instanceof Node node) {
            node(node);
        } else if (value instanceof Collection<?> items) {
            list("[", items, "]");
        } else if (value instanceof SymbolRef ref) {
            path(ref);
        } else if (value instanceof String text) {
            Printer.quote(text, out);
        } else if (value instanceof Bytes bytes) {
            bytes(bytes);
        } else if (value instanceof Enum<?> constant) {
            out.append("#asr.").append(LeafText.constant(constant));
        } else {
            out.append(value == null ? "none" : value);
        }
    }

    private void node(Node node) {
        String name = LeafText.constructor(node);
        out.append(node instanceof DataType ? "!asr." : "#asr.")
                .append(node instanceof DataType.NoType ? "none" : name.replaceFirst("_(type|value)$", ""));
        if (node instanceof Constant.RealValue real) {
            out.append('<').append(LeafText.real(real.bits(), realKind)).append('>');
        } else if (node instanceof Constant.ComplexValue complex) {
            out.append('<').append(LeafText.real(complex.realBits(), realKind));
            out.append(", ")
                    .append(LeafText.real(complex.imaginaryBits(), realKind))
                    .append('>');
        } else {
            List<@Nullable Object> fields = node.fieldValues();
            if (!fields.isEmpty()) {
                list("<", fields, ">");
            }
        }
    }

    private void list(String open, Collection<? extends @Nullable Object> items, String close) {
        out.append(open);
        String separator = "";
        for (Object item : items) {
            out.append(separator);
            print(item);
            separator = ", ";
        }
        out.append(close);
    }

    private void path(SymbolRef ref) {
        SymbolRef parent = ref.parent();
        if (parent != null) {
            path(parent);
            out.append("::");
        }
        Printer.symbol(ref.name(), out);
    }

    private void bytes(Bytes bytes) {
        out.append('"');
        for (int i = 0; i < bytes.length(); i++) {
            Printer.escape(bytes.get(i), out);
        }
        out.append('"');
    }
}
