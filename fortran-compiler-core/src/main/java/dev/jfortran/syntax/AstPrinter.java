package dev.jfortran.syntax;

import dev.jfortran.source.SourceText;
import dev.jfortran.syntax.ast.Argument;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Label;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.Node;
import dev.jfortran.syntax.ast.ProgramUnit;
import dev.jfortran.syntax.ast.SourceFile;
import dev.jfortran.syntax.ast.SyntaxWalk;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Prints a syntax tree as nested {@code (Kind field: value)} forms, leaving out ranges and whatever
 * is absent, empty or false. It reads the records by reflection, so a new node needs no code here.
 */
public final class AstPrinter {
    private static final int WIDTH = 100;

    /** Deeper forms are indented no further, so that a long sum prints in linear space. */
    private static final int MAX_INDENT = 60;

    /** Text that is printed on one line if it fits, and otherwise with each child on its own. */
    private record Form(String open, List<Form> children, String close, int width) {
        static Form of(String open, List<Form> children, String close) {
            int width = open.length() + close.length();
            for (Form child : children) {
                width += child.width() + 1;
            }
            return new Form(open, children, close, width);
        }

        static Form word(String text) {
            return of(text, List.of(), "");
        }
    }

    private final StringBuilder out = new StringBuilder();

    private AstPrinter() {}

    public static String print(SourceFile file) {
        StringBuilder text = new StringBuilder();
        for (ProgramUnit unit : file.units()) {
            text.append(print(unit)).append('\n');
        }
        return text.toString();
    }

    public static String print(Node node) {
        AstPrinter printer = new AstPrinter();
        printer.write(form(node), 0);
        return printer.out.toString();
    }

    private static Form form(Object value) {
        if (value instanceof List<?> list) {
            return Form.of("[", list.stream().map(AstPrinter::form).toList(), "]");
        }
        if (value instanceof Name name) {
            return Form.word(name.text());
        }
        if (value instanceof Label label) {
            return Form.word(Integer.toString(label.value()));
        }
        if (value instanceof Expression.Reference reference && reference.parts().isEmpty()) {
            return form(reference.name());
        }
        if (value instanceof Expression.IntegerLiteral integer && integer.kind() == null) {
            return Form.word(integer.digits());
        }
        if (value instanceof Argument argument && argument.keyword() == null) {
            return form(argument.value());
        }
        if (value instanceof String bytes) {
            return Form.word('"' + SourceText.decode(bytes).replace("\"", "\"\"") + '"');
        }
        return value instanceof Record node
                ? fields(node)
                : Form.word(value.toString().toLowerCase(Locale.ROOT));
    }

    private static Form fields(Record node) {
        List<Form> fields = new ArrayList<>();
        for (RecordComponent component : node.getClass().getRecordComponents()) {
            Object value = SyntaxWalk.read(node, component);
            if (value != null
                    && (node instanceof Expression.LogicalLiteral
                            ? !(value instanceof Long)
                            : isWorthPrinting(value))) {
                Form form = form(value);
                fields.add(Form.of(component.getName() + ": " + form.open(), form.children(), form.close()));
            }
        }
        return Form.of("(" + node.getClass().getSimpleName(), fields, ")");
    }

    private static boolean isWorthPrinting(Object value) {
        return !(value instanceof Long
                || value.equals(false)
                || value.equals(0)
                || (value instanceof List<?> list && list.isEmpty()));
    }

    private void write(Form form, int indent) {
        boolean fits = indent + form.width() <= WIDTH;
        int inner = Math.min(indent + 2, MAX_INDENT);
        out.append(form.open());
        for (Form child : form.children()) {
            if (!fits) {
                out.append('\n').append(" ".repeat(inner));
            } else if (out.charAt(out.length() - 1) != '[') {
                out.append(' ');
            }
            write(child, fits ? 0 : inner);
        }
        out.append(form.close());
    }
}
