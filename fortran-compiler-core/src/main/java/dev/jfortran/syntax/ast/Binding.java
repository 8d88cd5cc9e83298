package dev.jfortran.syntax.ast;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry after the CONTAINS of a type definition. */
public sealed interface Binding extends Node {
    /** {@code procedure(interfaceName), attributes :: name => procedure}. */
    record Specific(
            long range,
            @Nullable Name interfaceName,
            List<Attribute> attributes,
            Name name,
            @Nullable Name procedure) implements Binding {}

    /** {@code generic, attributes :: generic => bindings}. */
    record Generic(long range, List<Attribute> attributes, Name generic, List<Name> bindings) implements Binding {}

    /** One subroutine of a FINAL statement. */
    record Final(long range, Name procedure) implements Binding {}
}
