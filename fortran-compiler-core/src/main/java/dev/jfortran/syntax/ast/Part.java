package dev.jfortran.syntax.ast;

import java.util.List;

/** What may follow the first name of a {@link Expression.Reference}. */
public sealed interface Part extends Node {
    /** {@code (...)}: subscripts, a substring range, arguments, components or type parameters. */
    record Arguments(long range, List<Argument> arguments) implements Part {}

    /** {@code %name}. */
    record Component(long range, Name name) implements Part {}

    /** {@code [...]}: cosubscripts and specifiers, or cobounds in ALLOCATE. */
    record ImageSelector(long range, List<Argument> arguments) implements Part {}
}
