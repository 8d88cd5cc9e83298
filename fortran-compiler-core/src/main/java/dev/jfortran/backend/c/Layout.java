package dev.jfortran.backend.c;

import dev.jfortran.mlir.Location;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes statements as indented lines, with the {@code #line} directives that lead back to the source. */
final class Layout {
    /** Deeper nesting is not indented further, which keeps the text linear in size. */
    private static final int MAX_INDENTATION = 24;

    private final StringBuilder out = new StringBuilder();
    private final boolean exactLines;
    private String file = "";
    private int sourceLine;
    private int presumedLine;

    /** With {@code exactLines}, each line of C has its source line, and not only the first of a source line. */
    Layout(boolean exactLines) {
        this.exactLines = exactLines;
    }

    /** The directive that goes before the head of a function. */
    String begin(Location location) {
        locate(location);
        String directive = out.toString();
        out.setLength(0);
        presumedLine++;
        return directive;
    }

    /** The text from the opening brace of a function on. */
    String body(List<Statement> statements) {
        out.append(" {\n");
        write(statements, 1);
        return out.append("}\n").toString();
    }

    private void write(List<Statement> statements, int depth) {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Simple simple) {
                line(simple.text(), simple.location(), depth);
            } else if (statement instanceof Statement.Compound compound) {
                write(compound, depth);
            } else if (statement instanceof Statement.Label label && label.name() != null) {
                line(label.name() + ":;", Location.UNKNOWN, depth - 1);
            }
        }
    }

    private void write(Statement.Compound compound, int depth) {
        line(compound.head() + " {", compound.location(), depth);
        write(compound.body(), depth + 1);
        List<Statement> rest = compound.otherwise();
        while (rest.size() == 1
                && rest.get(0) instanceof Statement.Compound next
                && next.head().startsWith("if ")) {
            line("} else " + next.head() + " {", next.location(), depth);
            write(next.body(), depth + 1);
            rest = next.otherwise();
        }
        if (!rest.isEmpty()) {
            line("} else {", Location.UNKNOWN, depth);
            write(rest, depth + 1);
        }
        line("}", Location.UNKNOWN, depth);
    }

    private void line(String text, Location location, int depth) {
        locate(location);
        out.append("  ".repeat(Math.min(depth, MAX_INDENTATION))).append(text).append('\n');
        presumedLine++;
    }

    private void locate(Location location) {
        if (!(location instanceof Location.Source source) || source.line() < 1) {
            return;
        }
        boolean isOtherFile = !source.file().equals(file);
        if (isOtherFile || (source.line() != presumedLine && (exactLines || source.line() != sourceLine))) {
            out.append("#line ").append(source.line());
            if (isOtherFile) {
                file = source.file();
                out.append(' ')
                        .append(Literals.string(
                                new String(file.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1)));
            }
            out.append('\n');
            presumedLine = source.line();
        }
        sourceLine = source.line();
    }
}
