package dev.jfortran.codegen.debug;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.mlir.dialect.debug.DebugType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Describes Fortran's types, and how variables of them are stored. */
final class DebugTypes {
    private final ModuleContext module;
    private final Map<SymbolRef, DebugType.Structure> structures = new HashMap<>();

    DebugTypes(ModuleContext module) {
        this.module = module;
    }

    /** The type of what a variable or a component with constant bounds itself occupies. */
    DebugType stored(Symbol.Variable variable) {
        DataType type = variable.type();
        if (module.layout().isIndirect(variable)) {
            return indirect(
                    type,
                    DataTypes.rank(type),
                    variable.traits().contains(VariableAttribute.POINTER),
                    module.layout().hasDescriptor(variable));
        }
        return array(element(type), Shapes.constantLowerBounds(variable), DataTypes.extents(type));
    }

    /** The type of a pointer or an allocatable. */
    DebugType indirect(DataType type, int rank, boolean pointer, boolean hasDescriptor) {
        DebugType element = element(type);
        if (rank != 0) {
            return new DebugType.Described(
                    element, rank, pointer ? DebugType.Form.POINTER : DebugType.Form.ALLOCATABLE);
        } else if (element instanceof DebugType.Text text && text.length() < 0) {
            return hasDescriptor ? text : new DebugType.Pointer(null);
        }
        // A descriptor begins with the address of its data.
        return type instanceof DataType.ProcedureType ? element : new DebugType.Pointer(element);
    }

    static DebugType array(DebugType element, List<Long> lowerBounds, List<Long> extents) {
        return extents.isEmpty() ? element : new DebugType.Array(element, lowerBounds, extents);
    }

    /** The declared type of a scalar or of an array's elements. What has none shows its first byte. */
    DebugType element(DataType any) {
        DataType type = DataTypes.element(any);
        if (type instanceof DataType.CharacterType character) {
            return new DebugType.Text(character.kind(), character.length());
        } else if (type instanceof DataType.DerivedType derived) {
            return structure(derived.definition());
        } else if (type instanceof DataType.RealType) {
            return basic(DebugType.Encoding.REAL, type);
        } else if (type instanceof DataType.ComplexType) {
            return basic(DebugType.Encoding.COMPLEX, type);
        } else if (type instanceof DataType.LogicalType) {
            return basic(DebugType.Encoding.LOGICAL, type);
        } else if (type instanceof DataType.ProcedureType) {
            return new DebugType.Pointer(null);
        }
        return basic(
                DebugType.Encoding.INTEGER, type instanceof DataType.IntegerType ? type : new DataType.IntegerType(1));
    }

    /** The names are gfortran's, by which gdb tells the two reals of 16 bytes apart. */
    private DebugType basic(DebugType.Encoding encoding, DataType type) {
        String name = encoding.name().toLowerCase(Locale.ROOT) + "(kind=" + DataTypes.kind(type) + ')';
        return new DebugType.Basic(name, encoding, module.layout().size(type));
    }

    private DebugType structure(SymbolRef ref) {
        DebugType.Structure known = structures.get(ref);
        if (known != null) {
            return known;
        }
        DataLayout layout = module.layout();
        Symbol.TypeDefinition type = module.symbols().typeDefinition(ref);
        DebugType.Structure structure = new DebugType.Structure(
                ref.toString(), ref.sourceName(), layout.size(new DataType.DerivedType(ref, false)));
        structures.put(ref, structure);
        List<DebugType.Component> components = new ArrayList<>();
        SymbolRef parent = type.parent();
        if (parent != null) {
            components.add(new DebugType.Component(parent.sourceName(), structure(parent), 0));
        }
        for (TypeParameter parameter : type.parameters()) {
            if (parameter.isLength()) {
                components.add(new DebugType.Component(
                        parameter.name(),
                        element(new DataType.IntegerType(parameter.kind())),
                        layout.parameterOffset(ref, parameter.name())));
            }
        }
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            components.add(new DebugType.Component(
                    component.self().sourceName(), stored(component), layout.offset(component.self())));
        }
        structure.define(components);
        return structure;
    }
}
