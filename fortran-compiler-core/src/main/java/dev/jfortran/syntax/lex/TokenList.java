package dev.jfortran.syntax.lex;

import dev.jfortran.syntax.ast.Operator;
import dev.jfortran.syntax.prescan.StatementText;
import java.util.ArrayList;
import java.util.List;

/** The tokens of a statement so far, and the index of the first character that is in none. */
final class TokenList {
    final StatementText text;
    final List<FortranToken> tokens = new ArrayList<>();
    private int position;

    TokenList(StatementText text) {
        this.text = text;
    }

    int position() {
        return position;
    }

    char peek() {
        return text.at(position);
    }

    boolean atEnd() {
        return position >= text.length();
    }

    /** The range from the position up to {@code end}. */
    long rangeTo(int end) {
        return text.range(position, end);
    }

    /** Adds the characters up to {@code end} as a token. */
    void add(int type, int end) {
        add(type, end, text.bytes(position, end));
    }

    /** The same, with another text than those characters. */
    void add(int type, int end, String value) {
        push(new FortranToken(type, value, rangeTo(end), null, null), end);
    }

    void addKeyword(int type, int end, Keyword keyword) {
        push(new FortranToken(type, keyword.spelling(), rangeTo(end), keyword, null), end);
    }

    void addOperator(int type, int end, Operator operator) {
        push(new FortranToken(type, operator.spelling(), rangeTo(end), null, operator), end);
    }

    /** Adds the word as a token if it is next. */
    boolean addWord(int type, String word) {
        int end = text.afterKeyword(position, word);
        if (end != StatementText.NO_MATCH) {
            add(type, end, word);
        }
        return end != StatementText.NO_MATCH;
    }

    void skipTo(int index) {
        position = text.skipBlank(index);
    }

    private void push(FortranToken token, int end) {
        tokens.add(token);
        skipTo(end);
    }
}
