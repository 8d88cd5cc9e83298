package dev.jfortran.syntax.lex;

import dev.jfortran.syntax.ast.Operator;
import java.util.Objects;
import org.antlr.v4.runtime.CommonToken;
import org.jspecify.annotations.Nullable;

/** A token with its source range, and the keyword or the operator that it stands for. */
public final class FortranToken extends CommonToken {
    private static final long serialVersionUID = 1L;

    private final long range;
    private final @Nullable Keyword keyword;
    private final @Nullable Operator operator;

    FortranToken(int type, String text, long range, @Nullable Keyword keyword, @Nullable Operator operator) {
        super(type, text);
        this.range = range;
        this.keyword = keyword;
        this.operator = operator;
    }

    public long range() {
        return range;
    }

    public Keyword keyword() {
        return Objects.requireNonNull(keyword);
    }

    public Operator operator() {
        return Objects.requireNonNull(operator);
    }
}
