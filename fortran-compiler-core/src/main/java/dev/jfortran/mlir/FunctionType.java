package dev.jfortran.mlir;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parameter and result types of a function. */
public record FunctionType(List<Type> inputs, List<Type> results) implements Type {
    public FunctionType {
        inputs = List.copyOf(inputs);
        results = List.copyOf(results);
    }

    @Override
    public void print(StringBuilder out) {
        printList(inputs, out);
        out.append(" -> ");
        if (results.size() == 1 && !(results.get(0) instanceof FunctionType)) {
            results.get(0).print(out);
        } else {
            printList(results, out);
        }
    }

    private static void printList(List<Type> types, StringBuilder out) {
        out.append('(');
        for (int i = 0; i < types.size(); i++) {
            types.get(i).print(i == 0 ? out : out.append(", "));
        }
        out.append(')');
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FunctionType that && inputs.equals(that.inputs) && results.equals(that.results);
    }

    @Override
    public int hashCode() {
        return 31 * inputs.hashCode() + results.hashCode();
    }
}
