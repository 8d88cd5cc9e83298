package dev.jfortran.syntax.lex;

import dev.jfortran.syntax.errors.StatementMessage;
import dev.jfortran.syntax.errors.SyntaxError;
import dev.jfortran.syntax.grammar.FortranParser;
import dev.jfortran.syntax.input.Characters;
import dev.jfortran.syntax.prescan.StatementText;

/** Makes the tokens of literal constants. The text of a BOZ token is its letter and its digits. */
final class LiteralScanner {
    private final TokenList out;
    private final StatementText text;

    LiteralScanner(TokenList out) {
        this.out = out;
        this.text = out.text;
    }

    static boolean isBozLetter(char c) {
        return c == 'b' || c == 'o' || c == 'z' || c == 'x';
    }

    /** Digits alone, where a name may follow them at once: a label, or the size in REAL*8 D1. */
    void digits() {
        int end = text.endOfDigits(out.position());
        if (end > out.position()) {
            out.add(FortranParser.INTEGER, end);
        }
    }

    void number() {
        int digits = text.endOfDigits(out.position());
        if (text.at(digits) == 'h' && StatementText.isQuoted(text.at(digits + 1))) {
            hollerith(digits);
            return;
        }
        if (text.at(digits) == '_' && Characters.isQuote(text.at(digits + 1))) {
            kindPrefix(digits + 1);
            return;
        }
        int end = digits;
        if (text.at(end) == '.' && endOfDottedWord(end) == StatementText.NO_MATCH) {
            end = text.endOfDigits(end + 1);
        }
        char letter = text.at(end);
        if (letter == 'e' || letter == 'd' || letter == 'q') {
            int exponent = text.at(end + 1) == '+' || text.at(end + 1) == '-' ? end + 2 : end + 1;
            end = Characters.isDigit(text.at(exponent)) ? text.endOfDigits(exponent) : end;
        }
        out.add(end == digits ? FortranParser.INTEGER : FortranParser.REAL, end);
        kindSuffix();
    }

    /** The end of a word such as {@code .and.} that starts at the index, or no match. */
    int endOfDottedWord(int dot) {
        int end = dot + 1;
        while (StatementText.isNameStart(text.at(end))) {
            end++;
        }
        return end > dot + 1 && text.at(end) == '.' ? end + 1 : StatementText.NO_MATCH;
    }

    void kindSuffix() {
        if (out.peek() == '_') {
            int start = out.position() + 1;
            int end = Math.max(text.endOfDigits(start), text.endOfName(start));
            if (end == start) {
                throw new SyntaxError(out.rangeTo(start), StatementMessage.EXPECTED, "a kind after '_'");
            }
            out.add(FortranParser.KIND, end, text.bytes(start, end));
        }
    }

    /** The kind before a character constant whose opening quote is at the index. */
    void kindPrefix(int quote) {
        out.add(FortranParser.KIND_PREFIX, quote, text.bytes(out.position(), quote - 1));
    }

    void string() {
        int open = out.position();
        int end = endOfString(open);
        if (isBozLetter(text.at(end)) && !StatementText.isNamePart(text.at(end + 1))) {
            boz(text.at(end), open, end, end + 1);
            return;
        }
        out.add(FortranParser.STRING, end, contents(open, end));
    }

    /** A constant such as {@code z'ff'}, whose letter is next. */
    void prefixedBoz() {
        int open = out.position() + 1;
        int end = endOfString(open);
        boz(out.peek(), open, end, end);
    }

    private void boz(char letter, int open, int close, int end) {
        String digits = contents(open, close);
        out.add(
                FortranParser.BOZ,
                end,
                String.valueOf(letter).concat(text.isFixedForm() ? digits.replace(" ", "") : digits));
    }

    private int endOfString(int open) {
        char quote = text.at(open);
        int at = open;
        while (text.at(at) == quote) {
            at = endOfQuoted(at + 1);
            if (text.at(at++) != quote) {
                throw new SyntaxError(text.range(open, open + 1), StatementMessage.UNCLOSED_LITERAL);
            }
        }
        return at;
    }

    private String contents(int open, int end) {
        String quote = String.valueOf(text.at(open));
        return text.bytes(open + 1, end - 1).replace(quote.repeat(2), quote);
    }

    private void hollerith(int letter) {
        int end = endOfQuoted(letter + 1);
        int count = Integer.parseInt(text.bytes(out.position(), letter));
        if (end - (letter + 1) < count) {
            throw new SyntaxError(out.rangeTo(end), StatementMessage.SHORT_HOLLERITH, count);
        }
        out.add(FortranParser.HOLLERITH, end, text.bytes(letter + 1, end));
    }

    private int endOfQuoted(int start) {
        int end = start;
        while (StatementText.isQuoted(text.at(end))) {
            end++;
        }
        return end;
    }
}
