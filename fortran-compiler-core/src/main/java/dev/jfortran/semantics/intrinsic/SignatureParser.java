package dev.jfortran.semantics.intrinsic;

import dev.jfortran.semantics.query.Category;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Reads one row of the intrinsic table, such as
 *
 * <pre>
 * sum   (array: numeric[+], dim?, mask?: logical[~]) -&gt; =array[reduced]
 * dsqrt (x: real(double)) -&gt; =x = sqrt
 * </pre>
 *
 * <p>A dummy is its keyword, {@code ?} if it is optional, its type, its {@link Signature.Rank} in brackets, and its
 * {@link Signature.Requirement}s. Without a type it is an integer. Without a rank it is a scalar, or for an elemental
 * procedure any conforming array. A type is {@code =x} or {@code ~x} (see {@link Signature.Basis}), {@code type(name)},
 * or a list of categories, with a kind in parentheses: a number, {@code default}, {@code double} or a dummy's keyword.
 *
 * <p>A result has default kind unless the row or a KIND argument gives another; its {@link Signature.Shape} is in
 * brackets. A final {@code = name} gives the generic name that the reference has in ASR. Its arguments there are in
 * the order of that name's first row, if that has all their keywords, and KIND is left out.
 */
final class SignatureParser {
    private static final List<Category> NUMERIC = List.of(Category.INTEGER, Category.REAL, Category.COMPLEX);
    private static final List<Category> NON_NUMERIC = List.of(Category.LOGICAL, Category.CHARACTER);

    private final String row;
    private final Signature.Form form;
    private int position;

    SignatureParser(String row, Signature.Form form) {
        this.row = row;
        this.form = form;
    }

    Signature parse(String family) {
        String name = word();
        List<Signature.Dummy> dummies = new ArrayList<>();
        boolean variadic = false;
        accept("(");
        while (!accept(")")) {
            variadic = accept("...");
            if (!variadic) {
                dummies.add(dummy());
                accept(",");
            }
        }
        Signature.Result result = accept("->") ? result() : null;
        String generic = accept("=") ? word() : name;
        if (position < row.length()) {
            throw malformed();
        }
        return new Signature(name, generic, form, List.copyOf(dummies), variadic, result, family);
    }

    private Signature.Dummy dummy() {
        String keyword = word();
        boolean optional = accept("?");
        if (!accept(":")) {
            Signature.TypePattern integer =
                    new Signature.TypePattern(Signature.Basis.CATEGORIES, List.of(Category.INTEGER), "");
            return new Signature.Dummy(keyword, optional, integer, Signature.Rank.SCALAR, Set.of());
        }
        Signature.TypePattern type = type();
        Signature.Rank plain = form.isElemental() ? Signature.Rank.KNOWN : Signature.Rank.SCALAR;
        Signature.Rank rank = accept("[") ? rank(upTo(']')) : plain;
        Set<Signature.Requirement> requirements = EnumSet.noneOf(Signature.Requirement.class);
        skipBlanks();
        while (Character.isLetter(row.charAt(position))) {
            requirements.add(Signature.Requirement.valueOf(upperCase(word())));
            skipBlanks();
        }
        return new Signature.Dummy(keyword, optional, type, rank, requirements);
    }

    private Signature.Rank rank(String notation) {
        for (Signature.Rank rank : Signature.Rank.values()) {
            if (rank.notation.equals(notation)) {
                return rank;
            }
        }
        throw malformed();
    }

    private Signature.Result result() {
        Signature.TypePattern type = type();
        return new Signature.Result(
                type, accept("[") ? Signature.Shape.valueOf(upperCase(upTo(']'))) : Signature.Shape.PLAIN);
    }

    private Signature.TypePattern type() {
        if (accept("=")) {
            return new Signature.TypePattern(Signature.Basis.SAME, List.of(), word());
        } else if (accept("~")) {
            return new Signature.TypePattern(Signature.Basis.PROMOTED, List.of(), word());
        } else if (accept("common")) {
            return new Signature.TypePattern(Signature.Basis.COMMON, List.of(), "");
        } else if (accept("own")) {
            return new Signature.TypePattern(Signature.Basis.OWN, List.of(), "");
        }
        List<Category> categories = new ArrayList<>();
        do {
            addCategories(categories, word());
        } while (accept("|"));
        return new Signature.TypePattern(
                Signature.Basis.CATEGORIES, List.copyOf(categories), accept("(") ? upTo(')') : "");
    }

    private static void addCategories(List<Category> categories, String name) {
        switch (name) {
            case "numeric" -> categories.addAll(NUMERIC);
            case "intrinsic" -> {
                categories.addAll(NUMERIC);
                categories.addAll(NON_NUMERIC);
            }
            case "any" -> {
                addCategories(categories, "intrinsic");
                categories.add(Category.DERIVED);
                categories.add(Category.SYMBOLIC);
            }
            case "type" -> categories.add(Category.DERIVED);
            default -> categories.add(Category.valueOf(upperCase(name)));
        }
    }

    static String upperCase(String word) {
        return word.toUpperCase(Locale.ROOT);
    }

    private void skipBlanks() {
        while (position < row.length() && row.charAt(position) == ' ') {
            position++;
        }
    }

    private boolean accept(String text) {
        skipBlanks();
        boolean found = row.startsWith(text, position);
        position += found ? text.length() : 0;
        return found;
    }

    private String word() {
        skipBlanks();
        int start = position;
        while (position < row.length() && Character.isJavaIdentifierPart(row.charAt(position))) {
            position++;
        }
        if (position == start) {
            throw malformed();
        }
        return row.substring(start, position);
    }

    private String upTo(char closer) {
        int start = position;
        position = row.indexOf(closer, start) + 1;
        return row.substring(start, position - 1);
    }

    private IllegalStateException malformed() {
        return new IllegalStateException("malformed row of the intrinsic table: " + row);
    }
}
