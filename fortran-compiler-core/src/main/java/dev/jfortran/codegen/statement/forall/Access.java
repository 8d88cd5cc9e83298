package dev.jfortran.codegen.statement.forall;

import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.VariableAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a designator may refer to.
 *
 * @param components those that lead to the first subscripts
 * @param subscripts the first subscripts, each as the variable that it is, if it is one
 * @param shared whether a pointer or an equivalence can reach the data under another name
 * @param pointed whether a pointer component follows the subscripts
 */
record Access(
        Symbol.Variable variable,
        List<SymbolRef> components,
        List<@Nullable SymbolRef> subscripts,
        boolean shared,
        boolean pointed) {
    static Access of(Symbol.Variable variable) {
        Set<VariableAttribute> traits = variable.traits();
        boolean shared = traits.contains(VariableAttribute.POINTER)
                || traits.contains(VariableAttribute.TARGET)
                || variable.storage() == Storage.MEMBER;
        return new Access(variable, List.of(), List.of(), shared, false);
    }

    Access component(Symbol.Variable component) {
        boolean pointer = component.traits().contains(VariableAttribute.POINTER);
        if (!subscripts.isEmpty()) {
            return new Access(variable, components, subscripts, shared || pointer, pointed || pointer);
        }
        List<SymbolRef> longer = new ArrayList<>(components);
        longer.add(component.self());
        return new Access(variable, longer, subscripts, shared || pointer, false);
    }

    Access subscripted(List<@Nullable SymbolRef> given) {
        return subscripts.isEmpty() ? new Access(variable, components, given, shared, false) : this;
    }

    /** Whether it is a name for storage that any variable may have. */
    boolean isAlias() {
        return variable.storage() == Storage.ASSOCIATED || variable.storage() == Storage.POINTEE;
    }

    /** Whether the two may overlap for different values of the indices, or at all if there are no indices. */
    boolean mayOverlap(Access other, List<SymbolRef> indices) {
        if (!variable.self().equals(other.variable.self())) {
            return isAlias() || other.isAlias() || (shared && other.shared);
        } else if (components.equals(other.components)) {
            return pointed || other.pointed || !isSeparatedFrom(other, indices);
        }
        int common = Math.min(components.size(), other.components.size());
        return ((shared || isAlias()) && (other.shared || isAlias()))
                || components.subList(0, common).equals(other.components.subList(0, common));
    }

    /** Whether each index is a subscript of both, in the same dimension. */
    private boolean isSeparatedFrom(Access other, List<SymbolRef> indices) {
        List<@Nullable SymbolRef> agreed = new ArrayList<>();
        for (int i = 0; i < Math.min(subscripts.size(), other.subscripts.size()); i++) {
            if (Objects.equals(subscripts.get(i), other.subscripts.get(i))) {
                agreed.add(subscripts.get(i));
            }
        }
        return !indices.isEmpty() && agreed.containsAll(indices);
    }
}
