package dev.jfortran.codegen.data;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.VariableAttribute;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.ArrayValue;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.mlir.Type;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.fortran.BoxType;
import org.jspecify.annotations.Nullable;

/** Takes the same part of a scalar or of every element of an array: a component, a substring, a complex part. */
public final class Parts {
    private Parts() {}

    /** The part that lies some bytes into each element. */
    public static Entity at(Context c, Entity whole, Value offset, Element part) {
        Builder b = c.builder();
        Type type = c.type(part.type());
        if (whole instanceof ArrayPlace array) {
            return new ArrayPlace(
                    part, b.project(array.view(), offset, type), ArrayEntities.ones(c, array.rank()), false);
        } else if (whole instanceof ArrayValue array) {
            return ArrayEntities.lazy(
                    c,
                    part,
                    ArrayEntities.extents(array),
                    indices -> at(c, ArrayEntities.element(c, array, indices), offset, part));
        }
        return new Place(part, b.offset(Scalars.place(c, whole).address(), offset, type));
    }

    /** The same storage, with its bounds, seen as another type: an ancestor's, or that of a type guard. */
    public static Entity as(Context c, Entity whole, Element element) {
        if (whole instanceof AssumedRank any) {
            BoxType box = BoxType.of(c.type(element.type()), BoxType.ASSUMED_RANK);
            return new AssumedRank(element, c.builder().cast(any.box(), box));
        }
        Entity part = at(c, whole, c.builder().i64(0), element);
        return whole instanceof ArrayPlace array ? ((ArrayPlace) part).withLowerBounds(array.lowerBounds()) : part;
    }

    /** A component of a scalar. A pointer or an allocatable is an {@link Indirect}. */
    public static Entity component(Context c, Place object, Symbol.Variable component) {
        Entity holder = holder(c, object, component);
        return SizedComponents.isOutside(c, component) ? Indirects.data(c, holder) : holder;
    }

    /** What the object itself holds: as {@link #component}, but an allocatable for a component that lies outside. */
    public static Entity holder(Context c, Place object, Symbol.Variable component) {
        Shapes shape = SizedComponents.shape(c, object, component);
        long offset = c.module().layout().offset(component.self());
        Value address =
                c.builder().field(object.address(), offset, component.self().name(), c.type(component.type()));
        return SizedComponents.isOutside(c, component)
                ? Indirects.at(c, component, shape.element(), address)
                : shape.variableAt(c, component, address);
    }

    /** The parent component of an entity of an extended type. */
    public static Entity parent(Context c, Entity object, SymbolRef parentType) {
        return at(c, object, c.builder().i64(0), Element.of(new DataType.DerivedType(parentType, false)));
    }

    /** The designator of which an expression designates a part, or null if it is no such part. */
    public static @Nullable ExprOp whole(ExprOp designator) {
        boolean isPart = designator instanceof ExprOp.ComponentRef
                || designator instanceof ExprOp.ParentPart
                || designator instanceof ExprOp.ArrayElement
                || designator instanceof ExprOp.ArraySection
                || designator instanceof ExprOp.Substring
                || designator instanceof ExprOp.ComplexPart
                || designator instanceof ExprOp.Coindexed;
        return isPart ? (ExprOp) designator.children().get(0) : null;
    }

    /** Whether two expressions designate one named variable, or parts of it. */
    public static boolean shareVariable(ExprOp first, ExprOp second) {
        return root(first) instanceof ExprOp.Var one
                && root(second) instanceof ExprOp.Var other
                && one.variable().equals(other.variable());
    }

    /** Whether an expression is a pointer, a target or an associate name, or a part of one. */
    public static boolean mayHaveOtherNames(Context c, ExprOp designator) {
        if (designator instanceof ExprOp.Var named) {
            Symbol.Variable variable = c.symbols().variable(named.variable());
            return variable.storage() == Storage.ASSOCIATED
                    || variable.traits().contains(VariableAttribute.POINTER)
                    || variable.traits().contains(VariableAttribute.TARGET);
        } else if (designator instanceof ExprOp.ComponentRef part
                && c.symbols().variable(part.component()).traits().contains(VariableAttribute.POINTER)) {
            return true;
        }
        ExprOp whole = whole(designator);
        return whole != null && mayHaveOtherNames(c, whole);
    }

    private static ExprOp root(ExprOp designator) {
        ExprOp whole = whole(designator);
        return whole == null ? designator : root(whole);
    }
}
