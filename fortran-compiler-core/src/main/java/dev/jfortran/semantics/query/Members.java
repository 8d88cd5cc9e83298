package dev.jfortran.semantics.query;

import dev.jfortran.asr.Binding;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.GenericBinding;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.SymbolSource;
import dev.jfortran.asr.Symbols;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.asr.layout.DataLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the components, type parameters and bindings of derived types, inherited ones included. */
public final class Members {
    private final SymbolSource symbols;

    public Members(SymbolSource symbols) {
        this.symbols = symbols;
    }

    /** A type and its ancestors, the root first. */
    public List<Symbol.TypeDefinition> lineage(SymbolRef type) {
        Symbol.TypeDefinition definition = symbols.typeDefinition(type);
        SymbolRef parent = definition.parent();
        List<Symbol.TypeDefinition> lineage = parent == null ? new ArrayList<>() : lineage(parent);
        lineage.add(definition);
        return lineage;
    }

    /** All components in component order, without parent components. */
    public List<Symbol.Variable> components(SymbolRef type) {
        List<Symbol.Variable> components = new ArrayList<>();
        for (Symbol.TypeDefinition each : lineage(type)) {
            components.addAll(DataLayout.ownComponents(each));
        }
        return components;
    }

    public Symbol.@Nullable Variable component(SymbolRef type, String name) {
        for (SymbolRef each = type;
                each != null;
                each = symbols.typeDefinition(each).parent()) {
            if (symbols.find(each.child(name)) instanceof Symbol.Variable component
                    && component.storage() == Storage.COMPONENT) {
                return component;
            }
        }
        return null;
    }

    /** The ancestor that is the type of a parent component, inherited or not; null if there is no such component. */
    public @Nullable SymbolRef parentComponent(SymbolRef type, String name) {
        Symbol.TypeDefinition definition = symbols.typeDefinition(type);
        SymbolRef parent = definition.parent();
        return parent == null || name.equals(definition.parentComponent()) ? parent : parentComponent(parent, name);
    }

    /** The name of a type, whatever its KIND parameters. */
    public static String nameOf(Symbol.TypeDefinition type) {
        SymbolRef declared = type.instanceOf();
        return (declared == null ? type.self() : declared).sourceName();
    }

    /** All type parameters in type parameter order. */
    public List<TypeParameter> parameters(SymbolRef type) {
        Map<String, TypeParameter> parameters = new LinkedHashMap<>();
        for (Symbol.TypeDefinition each : lineage(type)) {
            for (TypeParameter parameter : each.parameters()) {
                parameters.put(parameter.name(), parameter);
            }
        }
        return new ArrayList<>(parameters.values());
    }

    /** The LEN parameters in type parameter order. */
    public List<TypeParameter> lengthParameters(SymbolRef type) {
        List<TypeParameter> lengths =
                new ArrayList<>(symbols.typeDefinition(type).parameters());
        lengths.removeIf(parameter -> !parameter.isLength());
        return lengths;
    }

    /** Whether a type has LEN parameters, or a part of such a type that is neither a pointer nor allocatable. */
    public boolean holdsLengthParameters(DataType type) {
        if (!(DataTypes.element(type) instanceof DataType.DerivedType derived)) {
            return false;
        }
        for (Symbol.Variable component : components(derived.definition())) {
            if (!Symbols.isPointerOrAllocatable(component) && holdsLengthParameters(component.type())) {
                return true;
            }
        }
        return !lengthParameters(derived.definition()).isEmpty();
    }

    /** Whether a component passes a test, in a type or in a part of it that is neither a pointer nor allocatable. */
    public boolean hasComponent(DataType type, Predicate<Symbol.Variable> test) {
        if (DataTypes.element(type) instanceof DataType.DerivedType derived) {
            for (Symbol.Variable component : components(derived.definition())) {
                if (test.test(component)
                        || (!Symbols.isPointerOrAllocatable(component) && hasComponent(component.type(), test))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The slots that a binding name or a generic identifier stands for; none if the type has no such binding. */
    public List<Integer> genericSlots(SymbolRef type, String name) {
        Set<Integer> slots = new LinkedHashSet<>();
        for (Symbol.TypeDefinition each : lineage(type)) {
            for (GenericBinding generic : each.generics()) {
                if (generic.name().equals(name)) {
                    slots.addAll(generic.slots());
                }
            }
        }
        return new ArrayList<>(slots);
    }

    /** The slot of a specific binding, or -1. */
    public int slot(SymbolRef type, String name) {
        List<Binding> bindings = symbols.typeDefinition(type).bindings();
        for (int slot = bindings.size() - 1; slot >= 0; slot--) {
            if (bindings.get(slot).name().equals(name)) {
                return slot;
            }
        }
        return -1;
    }

    /** Every name that may follow {@code %}. */
    public List<String> names(SymbolRef type) {
        List<String> names = new ArrayList<>();
        for (Symbol.Variable component : components(type)) {
            names.add(component.self().name());
        }
        Symbol.TypeDefinition definition = symbols.typeDefinition(type);
        for (Binding binding : definition.bindings()) {
            names.add(binding.name());
        }
        for (GenericBinding generic : definition.generics()) {
            names.add(generic.name());
        }
        return names;
    }

    /** Whether every binding with a name, specific or generic, is private. */
    public boolean isPrivateBinding(SymbolRef type, String name) {
        int slot = slot(type, name);
        boolean isPrivate =
                slot < 0 || symbols.typeDefinition(type).bindings().get(slot).isPrivate();
        for (Symbol.TypeDefinition each : lineage(type)) {
            for (GenericBinding generic : each.generics()) {
                isPrivate &= !generic.name().equals(name) || generic.isPrivate();
            }
        }
        return isPrivate;
    }
}
