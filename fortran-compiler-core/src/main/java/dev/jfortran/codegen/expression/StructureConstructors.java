package dev.jfortran.codegen.expression;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.codegen.data.Assignments;
import dev.jfortran.codegen.data.Defaults;
import dev.jfortran.codegen.data.Lifetimes;
import dev.jfortran.codegen.data.Parts;
import dev.jfortran.codegen.data.Reallocation;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import java.util.List;

/** Lowers structure constructors to temporaries. */
public final class StructureConstructors {
    private StructureConstructors() {}

    public static Entity lower(Context c, ExprOp.StructureConstructor op) {
        if (!op.lengthParameters().isEmpty()) {
            throw c.unsupported("a constructor of a type with LEN parameters");
        }
        Place object = Temporaries.scalar(c, Element.of(op.type()));
        Symbol.TypeDefinition type = c.symbols().typeDefinition(((DataType.DerivedType) op.type()).definition());
        List<ExprOp> values = op.values();
        int next = 0;
        if (type.parent() != null) {
            fill(c, Parts.parent(c, object, type.parent()), values.get(next++));
        }
        for (Symbol.Variable component : DataLayout.ownComponents(type)) {
            ExprOp value = values.get(next++);
            if (value instanceof ExprOp.Absent) {
                Defaults.initializeComponent(c, object, component);
            } else {
                fill(c, Parts.component(c, object, component), value);
            }
        }
        Lifetimes.releaseLater(c, object);
        return new Place(object.element(), object.address(), true);
    }

    private static void fill(Context c, Entity part, ExprOp value) {
        c.cleanups().scoped(() -> {
            if (part instanceof Indirect indirect) {
                fillIndirect(c, indirect, value);
            } else if (value instanceof ExprOp.Absent) {
                Lifetimes.initialize(c, part);
            } else if (part.element().isCharacter()) {
                Assignments.assignInPlace(c, part, c.data(value), null);
            } else {
                Lifetimes.construct(c, part, Assignments.asDeclared(c, c.data(value)));
            }
        });
    }

    private static void fillIndirect(Context c, Indirect component, ExprOp value) {
        Indirects.clear(c, component);
        if (value instanceof ExprOp.NullPointer) {
            return;
        }
        Entity source = c.lower(value);
        if (component.pointer()) {
            Indirects.associate(c, component, source);
            return;
        }
        Value hasData = source instanceof Indirect indirect
                ? Indirects.hasData(c, indirect)
                : c.builder().bool(true);
        c.builder()
                .ifThen(
                        hasData,
                        () -> c.cleanups()
                                .scoped(() -> Reallocation.construct(c, component, Indirects.data(c, source))));
    }
}
