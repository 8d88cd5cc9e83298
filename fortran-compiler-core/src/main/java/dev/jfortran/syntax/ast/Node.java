package dev.jfortran.syntax.ast;

/** A piece of syntax. */
public interface Node {
    /** The packed source range; a construct or a program unit has that of its first statement. */
    long range();
}
