package dev.jfortran.syntax.input;

import dev.jfortran.diagnostics.Diagnostics;
import dev.jfortran.source.SourceText;
import dev.jfortran.syntax.errors.InputMessage;
import dev.jfortran.syntax.errors.SyntaxError;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Obeys the lines that start with {@code #}. */
final class Preprocessor {
    private static final List<String> DIRECTIVES = List.of(
            "if", "ifdef", "ifndef", "elif", "else", "endif", "define", "undef", "include", "line", "error", "warning",
            "pragma");

    private final FileStack files;
    private final MacroTable macros;
    private final MacroExpander expander;
    private final Diagnostics diagnostics;

    Preprocessor(FileStack files, MacroTable macros, MacroExpander expander, Diagnostics diagnostics) {
        this.files = files;
        this.macros = macros;
        this.expander = expander;
        this.diagnostics = diagnostics;
    }

    void obey(Line line, OpenFile file) {
        String text = Macro.trim(
                file.preprocessed ? withoutComments(line, file) : line.text().substring(1));
        String name = text.substring(0, Characters.skipWord(text, 0));
        String operand = Macro.trim(text.substring(name.length()));
        if (Characters.isDigit(Characters.at(name, 0))) {
            // A line marker, which another preprocessor may have left in a file that needs no more.
            name = "line";
            operand = text;
        }
        if (!file.preprocessed && !name.equals("line")) {
            diagnostics.warning(line.range(), InputMessage.NOT_PREPROCESSED).suggest(InputMessage.USE_PREPROCESSOR);
        } else if (!conditional(name, operand, line, file) && !file.conditionals.isSkipping()) {
            control(name, operand, line, file);
        }
    }

    /** Obeys the directive if it is one of those that count in skipped text too. */
    private boolean conditional(String name, String operand, Line line, OpenFile file) {
        boolean mayTake;
        switch (name) {
            case "if", "ifdef", "ifndef" -> mayTake = file.conditionals.open(line.range());
            case "elif", "else" -> mayTake = file.conditionals.nextBranch(line.range(), name);
            case "endif" -> {
                file.conditionals.close(line.range());
                mayTake = false;
            }
            default -> {
                return false;
            }
        }
        if (mayTake && holds(name, operand, line, file)) {
            file.conditionals.takeBranch();
        }
        return true;
    }

    private boolean holds(String name, String operand, Line line, OpenFile file) {
        return switch (name) {
            case "else" -> true;
            case "ifdef" -> macros.find(Macro.nameAtStart(operand, line.range()), file) != null;
            case "ifndef" -> macros.find(Macro.nameAtStart(operand, line.range()), file) == null;
            default -> Condition.holds(expand(operand, line, file), line.range());
        };
    }

    private void control(String name, String operand, Line line, OpenFile file) {
        long range = line.range();
        switch (name) {
            case "define" -> macros.define(Macro.parse(operand, range));
            case "undef" -> macros.undefine(Macro.nameAtStart(operand, range));
            case "include" -> include(operand.startsWith("<") ? operand : expand(operand, line, file), range);
            case "line" -> renumber(expand(operand, line, file), range, file);
            case "error" -> diagnostics.error(range, InputMessage.USER_MESSAGE, name, readable(operand));
            case "warning" -> diagnostics.warning(range, InputMessage.USER_MESSAGE, name, readable(operand));
            case "", "pragma", "ident" -> {}
            default -> throw new SyntaxError(range, InputMessage.UNKNOWN_DIRECTIVE, name).misspelling(name, DIRECTIVES);
        }
    }

    private void include(String operand, long range) {
        char open = Characters.at(operand, 0);
        int close = operand.indexOf(open == '<' ? '>' : open, 1);
        if ((open != '<' && !Characters.isQuote(open)) || close < 0) {
            throw new SyntaxError(range, InputMessage.INCLUDE_NEEDS_FILE);
        }
        files.includePreprocessed(operand.substring(1, close), range);
    }

    private void renumber(String operand, long range, OpenFile file) {
        try {
            file.lineNumber = Integer.parseInt(operand.substring(0, Characters.skipWord(operand, 0))) - 1;
            int open = operand.indexOf('"');
            int close = operand.lastIndexOf('"');
            if (open < close) {
                file.presumedPath = Path.of(SourceText.decode(operand.substring(open + 1, close)));
                file.source = diagnostics.sourceMap().addFile(file.presumedPath, file.includedAt);
            }
        } catch (NumberFormatException | InvalidPathException e) {
            diagnostics.error(range, InputMessage.BAD_LINE_DIRECTIVE);
        }
    }

    private String expand(String operand, Line line, OpenFile file) {
        return expander.expandOperand(operand.replace(Macro.JOINT, ' '), line, file)
                .strip();
    }

    private static String readable(String operand) {
        return SourceText.decode(operand.replace(Macro.JOINT, ' '));
    }

    /** What follows the {@code #}, with a joint for each comment. A comment may span lines. */
    private static String withoutComments(Line line, OpenFile file) {
        StringBuilder out = new StringBuilder();
        String text = line.text();
        char quote = 0;
        int at = 1;
        while (at < text.length()) {
            if (quote != 0 || !text.startsWith("/*", at)) {
                quote = MacroExpander.quoteAfter(quote, text.charAt(at));
                out.append(text.charAt(at++));
                continue;
            }
            int close = text.indexOf("*/", at + 2);
            while (close < 0) {
                String next = file.nextLine();
                if (next == null) {
                    throw new SyntaxError(line.range(), InputMessage.COMMENT_UNCLOSED);
                }
                text = next;
                close = text.indexOf("*/");
            }
            out.append(Macro.JOINT);
            at = close + 2;
        }
        return out.toString();
    }
}
