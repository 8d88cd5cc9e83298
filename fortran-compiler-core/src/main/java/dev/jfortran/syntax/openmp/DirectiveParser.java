package dev.jfortran.syntax.openmp;

import dev.jfortran.diagnostics.CommonMessage;
import dev.jfortran.syntax.ast.Attribute;
import dev.jfortran.syntax.ast.Decl;
import dev.jfortran.syntax.ast.Entity;
import dev.jfortran.syntax.ast.Expression;
import dev.jfortran.syntax.ast.Name;
import dev.jfortran.syntax.ast.Node;
import dev.jfortran.syntax.ast.OpenMpClause;
import dev.jfortran.syntax.ast.OpenMpClause.Form;
import dev.jfortran.syntax.ast.OpenMpClause.Kind;
import dev.jfortran.syntax.ast.OpenMpLeaf;
import dev.jfortran.syntax.ast.Part;
import dev.jfortran.syntax.ast.Statement;
import dev.jfortran.syntax.ast.TypeSpec;
import dev.jfortran.syntax.errors.StatementMessage;
import dev.jfortran.syntax.errors.SyntaxError;
import dev.jfortran.syntax.prescan.StatementText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses one OpenMP directive. Fixed form has no blanks, so the longest keyword wins. */
public final class DirectiveParser {
    private static final List<String> CLAUSES =
            Arrays.stream(Kind.values()).map(Kind::spelling).toList();

    private final StatementText text;
    private final Function<StatementText, Expression> expressions;
    private int at;

    private DirectiveParser(StatementText text, Function<StatementText, Expression> expressions) {
        this.text = text;
        this.expressions = expressions;
    }

    /** A declaration, a statement whose body is still empty, or null for a directive that changes nothing. */
    public static @Nullable Node parse(StatementText text, Function<StatementText, Expression> expressions) {
        return new DirectiveParser(text, expressions).directive();
    }

    private @Nullable Node directive() {
        boolean isEnd = text.bytes(0, text.length()).startsWith("end");
        int start = isEnd ? text.skipBlank("end".length()) : 0;
        at = start;
        String name = take(DirectiveNames.ALL);
        if (name == null || (isEnd && DirectiveNames.DECLARATIVE.contains(name))) {
            throw new SyntaxError(text.range(), DirectiveMessage.UNKNOWN_DIRECTIVE)
                    .misspelling(text.bytes(start, text.endOfName(start)), DirectiveNames.ALL);
        } else if (DirectiveNames.HINTS.contains(name) || (isEnd && DirectiveNames.UNSUPPORTED.contains(name))) {
            return null;
        } else if (DirectiveNames.UNSUPPORTED.contains(name)) {
            throw new SyntaxError(
                    text.range(0, at), CommonMessage.NOT_SUPPORTED, "the OpenMP directive " + upper(name));
        } else if (name.equals(DirectiveNames.THREADPRIVATE)) {
            return threadPrivate();
        } else if (name.equals(DirectiveNames.REDUCTION)) {
            return reduction();
        }
        List<OpenMpLeaf> leaves = DirectiveNames.leaves(name);
        boolean isNamed = leaves.contains(OpenMpLeaf.CRITICAL) || leaves.contains(OpenMpLeaf.FLUSH);
        List<Name> names = isNamed && text.at(at) == '(' ? names() : List.of();
        String keywords = isEnd ? "end " + name : name;
        List<OpenMpClause> clauses = new ArrayList<>();
        while (at < text.length()) {
            at = text.at(at) == ',' ? text.skipBlank(at + 1) : at;
            clauses.add(checked(clause(keywords), clauses, keywords, leaves));
        }
        return new Statement.OpenMp(text.range(), keywords, leaves, names, List.copyOf(clauses), List.of());
    }

    private Decl threadPrivate() {
        List<Entity> entities = new ArrayList<>();
        for (Name name : text.at(at) == '(' ? names() : List.<Name>of()) {
            entities.add(Entity.named(name, null));
        }
        if (entities.isEmpty() || at < text.length()) {
            throw new SyntaxError(text.range(), StatementMessage.EXPECTED, "THREADPRIVATE(variables)");
        }
        Attribute attribute = new Attribute(text.range(), Attribute.Kind.THREADPRIVATE, null, null, null);
        return new Decl.AttributeStatement(text.range(), attribute, List.copyOf(entities));
    }

    private Decl reduction() {
        List<StatementText> parts = text.at(at) == '(' ? split(parenthesized(), ':') : List.of();
        Statement initializer =
                take(List.of("initializer")) != null && text.at(at) == '(' ? action(parenthesized()) : null;
        if (parts.size() != 3 || at < text.length()) {
            throw new SyntaxError(
                    text.range(),
                    StatementMessage.EXPECTED,
                    "DECLARE REDUCTION(name : types : combiner) INITIALIZER(statement)");
        }
        return new Decl.Reduction(
                text.range(),
                word(parts.get(0)),
                split(parts.get(1), ',').stream().map(this::type).toList(),
                action(parts.get(2)),
                initializer);
    }

    /** A type has the same form here as in an array constructor, but for an optional TYPE(). */
    private TypeSpec type(StatementText written) {
        StatementText bare = written.hasKeyword(0, "type", '(')
                ? nonEmpty(written, written.skipBlank(written.afterKeyword(0, "type") + 1), written.length() - 1)
                : written;
        if (expressions.apply(bare.between("[", "::]")) instanceof Expression.ArrayConstructor constructor
                && constructor.type() != null) {
            return constructor.type();
        }
        throw new SyntaxError(written.range(), StatementMessage.EXPECTED, "a type");
    }

    /** An assignment, or a subroutine reference with no CALL. */
    private Statement action(StatementText written) {
        int equals = written.findOutsideGroups(0, '=');
        if (expressions.apply(nonEmpty(written, 0, equals)) instanceof Expression.Reference left) {
            if (equals < written.length()) {
                return new Statement.Assignment(
                        written.range(),
                        left,
                        expressions.apply(nonEmpty(written, written.skipBlank(equals + 1), written.length())));
            }
            int last = left.parts().size() - 1;
            if (last >= 0 && left.parts().get(last) instanceof Part.Arguments list) {
                return new Statement.Call(
                        written.range(),
                        new Expression.Reference(
                                left.range(), left.name(), left.parts().subList(0, last)),
                        list.arguments());
            }
        }
        throw new SyntaxError(
                written.range(), StatementMessage.EXPECTED, "an assignment, or a subroutine and its arguments");
    }

    private @Nullable String take(List<String> keywords) {
        String longest = null;
        int end = at;
        for (String keyword : keywords) {
            int after = text.afterKeyword(at, keyword);
            if (after > end) {
                longest = keyword;
                end = after;
            }
        }
        at = end;
        return longest;
    }

    private OpenMpClause clause(String directive) {
        int start = at;
        String word = take(CLAUSES);
        if (word == null) {
            String known = take(DirectiveNames.UNSUPPORTED_CLAUSES);
            throw known != null
                    ? new SyntaxError(
                            text.range(start, at), CommonMessage.NOT_SUPPORTED, "the OpenMP clause " + upper(known))
                    : new SyntaxError(
                                    text.range(start, text.endOfName(start)),
                                    DirectiveMessage.UNKNOWN_CLAUSE,
                                    upper(directive))
                            .misspelling(text.bytes(start, text.endOfName(start)), CLAUSES);
        }
        Kind kind = Kind.valueOf(upper(word));
        if (text.at(at) != '(') {
            return new OpenMpClause(text.range(start, at), kind, List.of(), List.of(), null);
        }
        StatementText inside = parenthesized();
        long range = text.range(start, at);
        int colon = inside.findOutsideGroups(0, ':');
        if (colon == inside.length()) {
            return new OpenMpClause(range, kind, List.of(), operands(inside), null);
        }
        StatementText before = nonEmpty(inside, 0, colon);
        StatementText after = nonEmpty(inside, inside.skipBlank(colon + 1), inside.length());
        if (kind.form() == Form.LIST_AND_STEP) {
            return new OpenMpClause(range, kind, List.of(), operands(before), expressions.apply(after));
        }
        return new OpenMpClause(
                range,
                kind,
                split(before, ',').stream().map(DirectiveParser::word).toList(),
                operands(after),
                null);
    }

    private static OpenMpClause checked(
            OpenMpClause clause, List<OpenMpClause> earlier, String directive, List<OpenMpLeaf> leaves) {
        Kind kind = clause.kind();
        boolean fitsEnd = kind == Kind.NOWAIT || kind == Kind.COPYPRIVATE;
        if (leaves.stream().noneMatch(leaf -> leaf.takes(kind))
                || (directive.startsWith("end ") && !fitsEnd)
                || ((kind == Kind.NOWAIT || kind == Kind.ORDERED) && leaves.contains(OpenMpLeaf.DISTRIBUTE))) {
            throw new SyntaxError(clause.range(), DirectiveMessage.CLAUSE_NOT_ALLOWED, upper(directive), kind);
        } else if (!kind.mayRepeat() && earlier.stream().anyMatch(other -> other.kind() == kind)) {
            throw new SyntaxError(clause.range(), DirectiveMessage.REPEATED_CLAUSE, kind);
        }
        int count = clause.operands().size();
        String expected = switch (kind.form()) {
            case NOTHING -> count == 0 ? null : "nothing in parentheses";
            case ONE -> count == 1 ? null : "one item in parentheses";
            case AT_MOST_ONE -> count <= 1 ? null : "at most one item in parentheses";
            case LIST, LIST_AND_STEP -> count > 0 ? null : "a list in parentheses";
        };
        if (expected != null) {
            throw new SyntaxError(clause.range(), DirectiveMessage.CLAUSE_FORM, kind, expected);
        }
        return clause;
    }

    private List<Name> names() {
        List<Name> names = new ArrayList<>();
        for (Expression item : operands(parenthesized())) {
            if (!(item instanceof Expression.Reference reference
                    && reference.parts().isEmpty())) {
                throw new SyntaxError(item.range(), StatementMessage.EXPECTED, "a name");
            }
            names.add(reference.name());
        }
        return List.copyOf(names);
    }

    private StatementText parenthesized() {
        int open = at;
        int close = text.findOutsideGroups(open + 1, ')');
        if (close == text.length()) {
            throw new SyntaxError(text.range(close, close), StatementMessage.EXPECTED_AT_END, "')'");
        }
        at = text.skipBlank(close + 1);
        return nonEmpty(text, text.skipBlank(open + 1), close);
    }

    private List<Expression> operands(StatementText list) {
        List<Expression> operands = new ArrayList<>();
        for (StatementText item : split(list, ',')) {
            int name = item.skipBlank(1);
            int slash = item.afterName(name);
            boolean isCommon = item.at(0) == '/' && slash > name && item.at(slash) == '/' && slash + 1 == item.length();
            operands.add(
                    isCommon ? new Expression.Reference(item.range(), word(item), List.of()) : expressions.apply(item));
        }
        return List.copyOf(operands);
    }

    private static List<StatementText> split(StatementText list, char separator) {
        List<StatementText> items = new ArrayList<>();
        for (int start = 0; start <= list.length(); ) {
            int end = list.findOutsideGroups(start, separator);
            items.add(nonEmpty(list, start, end));
            start = list.skipBlank(end + 1);
        }
        return items;
    }

    private static StatementText nonEmpty(StatementText whole, int start, int end) {
        if (start >= end) {
            throw new SyntaxError(whole.range(end, end), StatementMessage.EXPECTED, "a name or an expression");
        }
        return whole.part(start, end);
    }

    private static Name word(StatementText item) {
        return new Name(item.range(), item.bytes(0, item.length()).replace(" ", ""));
    }

    private static String upper(String keywords) {
        return keywords.toUpperCase(Locale.ROOT);
    }
}
