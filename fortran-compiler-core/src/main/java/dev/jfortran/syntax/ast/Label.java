package dev.jfortran.syntax.ast;

/** A statement label, or a reference to one. */
public record Label(long range, int value) implements Node {}
