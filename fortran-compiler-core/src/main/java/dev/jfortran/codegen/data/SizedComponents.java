package dev.jfortran.codegen.data;

import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.LengthForm;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.Symbols;
import dev.jfortran.asr.TypeParameter;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Components whose declarations name a LEN parameter. One whose size depends on it is held like an allocatable. */
public final class SizedComponents {
    private SizedComponents() {}

    /** Whether a component that is neither a pointer nor allocatable lies outside its object. */
    public static boolean isOutside(Context c, Symbol.Variable component) {
        return !Symbols.isPointerOrAllocatable(component) && c.module().layout().isIndirect(component);
    }

    /** Whether a designator is a part of such a component in each element of an array, and so has no strides. */
    public static boolean isScattered(Context c, ExprOp designator) {
        ExprOp whole = Parts.whole(designator);
        return whole != null
                && DataTypes.rank(whole.type()) != 0
                && ((designator instanceof ExprOp.ComponentRef part
                                && isOutside(c, c.symbols().variable(part.component())))
                        || isScattered(c, whole));
    }

    /** The bounds and the type parameters that a component has in an object, or in the elements of an array. */
    static Shapes shape(Context c, Entity object, Symbol.Variable component) {
        if (component.lengthForm() != LengthForm.COMPUTED
                && component.lengthParameters().isEmpty()
                && !isOutside(c, component)) {
            return Shapes.ofConstant(c, component);
        }
        return LengthParameters.within(c, object, () -> Shapes.ofDeclaration(c, component));
    }

    /** Gives a component of an object that is being made its raw storage, if that lies outside the object. */
    public static void allocate(Context c, Place object, Symbol.Variable component) {
        if (isOutside(c, component)) {
            Shapes shape = shape(c, object, component);
            Value address = c.builder().callValue(RuntimeEntry.ALLOCATE, shape.bytes(c), c.where());
            Indirects.set(c, (Indirect) Parts.holder(c, object, component), shape.at(c, address));
        }
    }

    /** Does for one component what {@link dev.jfortran.codegen.emit.TypeHelper#SETTLE} does for an object. */
    public static void settle(Context c, Place value, Place vacated, Symbol.Variable component) {
        if (Symbols.isPointerOrAllocatable(component)) {
            return;
        }
        Entity from = Parts.component(c, value, component);
        Entity to = Parts.component(c, vacated, component);
        Lifetimes.settle(c, from, to);
        if (isOutside(c, component)) {
            Value kept = ArrayEntities.address(c, to);
            Value obsolete = ArrayEntities.address(c, from);
            c.builder().copy(kept, obsolete, Shapes.of(c, from).bytes(c));
            c.builder().call(RuntimeEntry.FREE, obsolete);
            Indirects.setAddress(c, (Indirect) Parts.holder(c, value, component), kept);
        }
    }

    /** A scalar component, or one element of an array component, of each element of an array. */
    public static Entity gather(Context c, Entity objects, Symbol.Variable component, List<Value> subscripts) {
        Element element = component.lengthForm() == LengthForm.COMPUTED
                ? Element.character(component.type(), length(c, objects, component))
                : c.fixedElement(component.type());
        return ArrayEntities.lazy(c, element, ArrayEntities.extents(objects), indices -> {
            Entity part = Parts.component(c, (Place) ArrayEntities.element(c, objects, indices), component);
            List<Value> positions = new ArrayList<>();
            for (Value lower : ArrayEntities.lowerBounds(c, part)) {
                positions.add(c.builder().sub(subscripts.get(positions.size()), lower));
            }
            return ArrayEntities.element(c, part, positions);
        });
    }

    private static Value length(Context c, Entity objects, Symbol.Variable component) {
        Map<String, Value> values = new HashMap<>();
        for (TypeParameter parameter : LengthParameters.of(c, objects.element().type())) {
            values.put(parameter.name(), LengthParameters.valueOf(c, objects, parameter.name()));
        }
        Place model =
                new Place(objects.element().withParameters(values), c.builder().zero(RefType.BYTES));
        return shape(c, model, component).element().characters();
    }
}
