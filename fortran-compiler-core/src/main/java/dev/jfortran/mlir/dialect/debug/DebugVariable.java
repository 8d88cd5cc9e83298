package dev.jfortran.mlir.dialect.debug;

import static java.util.Objects.requireNonNull;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Operation;
import dev.jfortran.mlir.Value;
import java.util.List;

/**
 * A name for data that a global or some stack storage holds.
 *
 * @param module the module of a global, or "" for a variable of the function
 * @param where its declaration, with the scope in which it is visible
 * @param argument its position among the dummy arguments, counted from 1, or 0
 * @param indirect whether the storage holds the address of the data
 * @param offset where the variable begins in the data
 */
public record DebugVariable(
        String name, String module, DebugType type, Location.Source where, int argument, boolean indirect, long offset)
        implements Attribute {
    /** The attribute under which an operation holds a list of these. */
    public static final String NAME = "debug.variables";

    /** The variables that lie in the storage which an operation defines. */
    public static List<DebugVariable> of(Operation storage) {
        return storage.attributes().get(NAME) instanceof Attribute.Array all
                ? all.elements().stream().map(DebugVariable.class::cast).toList()
                : List.of();
    }

    /** Gives one operation the variables of another, if that has any. */
    public static void copy(Operation from, Value to) {
        Attribute variables = from.attributes().get(NAME);
        if (variables != null) {
            requireNonNull(to.definer()).setAttribute(NAME, variables);
        }
    }

    @Override
    public void print(StringBuilder out) {
        Attributes.of("name", new Attribute.Text(name))
                .with("type", new Attribute.Text(type.name()))
                .with("offset", IntegerAttr.of(offset))
                .withFlag("indirect", indirect)
                .print(out);
    }
}
