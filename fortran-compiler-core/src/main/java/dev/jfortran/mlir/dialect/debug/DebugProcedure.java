package dev.jfortran.mlir.dialect.debug;

import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.Location;
import dev.jfortran.mlir.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a function is in the source.
 *
 * @param module the module that holds it, or ""
 * @param host the link name of the function that contains it, or ""
 * @param result the type of a function's result, if it is returned in registers
 * @param imports the modules whose variables it can name
 * @param scopes its constructs, which {@link Location.Source#scope} counts from 1, each located in the scope around it
 */
public record DebugProcedure(
        String name,
        String module,
        String host,
        boolean isMain,
        @Nullable DebugType result,
        List<String> imports,
        List<Constant> constants,
        List<Location.Source> scopes)
        implements Attribute {
    /** The attribute under which a function holds this. */
    public static final String NAME = "debug.procedure";

    /** A named constant that needs no storage, with its bits. */
    public record Constant(String name, DebugType type, long bits) {}

    public DebugProcedure {
        imports = List.copyOf(imports);
        constants = List.copyOf(constants);
        scopes = List.copyOf(scopes);
    }

    /** Null for a function that the compiler made up, and for all if there is no debug information. */
    public static @Nullable DebugProcedure of(Operation function) {
        return (DebugProcedure) function.attributes().get(NAME);
    }

    /** Gives one function the description of another, if that has one. */
    public static void copy(Operation from, Operation to) {
        DebugProcedure procedure = of(from);
        if (procedure != null) {
            to.setAttribute(NAME, procedure);
        }
    }

    @Override
    public void print(StringBuilder out) {
        Attributes.of("name", new Attribute.Text(name))
                .with(
                        "imports",
                        new Attribute.Array(
                                imports.stream().map(Attribute.Text::new).toList()))
                .withFlag("main", isMain)
                .print(out);
    }
}
