package dev.jfortran.syntax.lex;

/**
 * The kind of a statement.
 *
 * @param start the index of the keyword, which a construct name may precede
 * @param end the index of what follows the keyword
 */
public record Classification(Keyword keyword, int start, int end) {}
