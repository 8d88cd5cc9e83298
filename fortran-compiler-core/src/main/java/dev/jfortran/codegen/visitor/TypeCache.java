package dev.jfortran.codegen.visitor;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataType;
import dev.jfortran.codegen.emit.FallThroughVisitor;
import dev.jfortran.codegen.emit.ModuleContext;
import dev.jfortran.mlir.Attribute;
import dev.jfortran.mlir.Attributes;
import dev.jfortran.mlir.IntegerAttr;
import dev.jfortran.mlir.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lowers each type once, and so knows all the types whose layout the module relies on. */
public final class TypeCache extends FallThroughVisitor {
    private final Map<DataType, Type> types = new LinkedHashMap<>();

    @Override
    public @Nullable Type visit(DataType type, ModuleContext module) {
        Type known = types.get(type);
        if (known == null) {
            known = requireNonNull(module.visitors().after(this).visit(type, module));
            types.put(type, known);
        }
        return known;
    }

    /** The size and the alignment of each type that has been lowered. */
    public Attribute layout() {
        List<Attribute> entries = new ArrayList<>();
        for (Type type : new LinkedHashSet<>(types.values())) {
            entries.add(Attributes.of("type", new Attribute.OfType(type))
                    .with("size", IntegerAttr.of(dev.jfortran.mlir.dialect.fortran.Storage.size(type)))
                    .with("alignment", IntegerAttr.of(dev.jfortran.mlir.dialect.fortran.Storage.alignment(type))));
        }
        return new Attribute.Array(entries);
    }
}
