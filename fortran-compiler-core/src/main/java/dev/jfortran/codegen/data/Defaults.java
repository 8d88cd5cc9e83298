package dev.jfortran.codegen.data;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.layout.ImageBuilder;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Temporaries;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.SymbolOp;
import org.jspecify.annotations.Nullable;

/** Default initialization of components. */
public final class Defaults {
    private Defaults() {}

    /** Gives a component in raw storage its initial value, or that of its type; a pointer gets no target. */
    public static void initializeComponent(Context c, Place object, Symbol.Variable component) {
        SizedComponents.allocate(c, object, component);
        setDefault(c, object, component);
    }

    /** Fills raw storage with a value, which is cut or padded to its length. */
    public static void fill(Context c, Entity storage, ExprOp value) {
        if (storage.element().isCharacter()) {
            Assignments.assignInPlace(c, storage, c.data(value), null);
        } else {
            Lifetimes.construct(c, storage, Assignments.asDeclared(c, c.data(value)));
        }
    }

    /** The initial value of a variable or a component, if it is one that is built at run time. */
    public static @Nullable ExprOp construction(Context c, Symbol.Variable variable) {
        return variable.construction() == null
                ? null
                : ((SymbolOp.Variable) c.module().declaration(variable.self())).construction();
    }

    /** As {@link #initializeComponent}, for a vacated object. */
    public static void reinitializeComponent(Context c, Place object, Symbol.Variable component) {
        Entity part = Parts.component(c, object, component);
        ExprOp construction = construction(c, component);
        if (part instanceof Indirect || component.initial() != null) {
            setDefault(c, object, component);
        } else if (construction == null) {
            Lifetimes.reinitialize(c, part);
        } else {
            Entity value = Temporaries.shaped(c, part.element(), ArrayEntities.extents(part));
            construct(c, object, value, construction);
            Lifetimes.settle(c, value, part);
            ArrayEntities.copy(c, value, part);
        }
    }

    private static void construct(Context c, Place object, Entity storage, ExprOp construction) {
        LengthParameters.within(c, object, () -> {
            fill(c, storage, construction);
            return storage;
        });
    }

    private static void setDefault(Context c, Place object, Symbol.Variable component) {
        Entity part = Parts.component(c, object, component);
        Constant initial = component.initial();
        ExprOp construction = construction(c, component);
        if (part instanceof Indirect indirect) {
            if (initial == null || initial instanceof Constant.NullValue) {
                Indirects.clear(c, indirect);
                return;
            }
            ImageBuilder image = new ImageBuilder(c.module().layout());
            image.writeVariable(0, component, initial);
            long size = c.module().layout().storageSize(component);
            Value constant = c.builder().constantData(Constants.image(c.module(), image, size), IntegerType.I64);
            c.builder().copy(indirect.storage(), constant, c.builder().i64(size));
        } else if (construction != null) {
            construct(c, object, part, construction);
        } else if (initial == null) {
            Lifetimes.initialize(c, part);
        } else {
            ArrayEntities.copy(c, Constants.of(c, component.type(), initial), part);
        }
    }
}
