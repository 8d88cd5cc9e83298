package dev.jfortran.semantics.constant;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Subscript;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out at compile time which bytes a designator names. */
public final class Regions {
    private final DataLayout layout;
    private final Designators designators;
    private final Function<Expr, Expr.@Nullable Literal> folder;

    /** Takes the function that gives a subscript's value, or null if it is not constant. */
    public Regions(DataLayout layout, Function<Expr, Expr.@Nullable Literal> folder) {
        this.layout = layout;
        this.designators = new Designators(layout.symbols());
        this.folder = folder;
    }

    /** The region, or null if it is not constant. That of a pointer is the pointer itself, as a scalar. */
    public @Nullable Region of(Expr designator) {
        if (designator instanceof Expr.Var name) {
            Symbol.Variable variable = layout.symbols().variable(name.variable());
            return whole(variable, 0, variable, true);
        }
        Expr parent = Designators.parent(designator);
        Symbol.Variable last = parent == null ? null : designators.last(parent);
        Region base = parent == null || (last != null && layout.isIndirect(last)) ? null : of(parent);
        if (base == null) {
            return null;
        } else if (designator instanceof Expr.ArrayElement element) {
            return subscripted(base, last, SubobjectFolding.singles(element.subscripts()));
        } else if (designator instanceof Expr.ArraySection section) {
            return subscripted(base, last, section.subscripts());
        } else if (designator instanceof Expr.ComponentRef component) {
            return component(base, component);
        } else if (designator instanceof Expr.Substring substring) {
            return substring(base, substring);
        }
        DataType part = Shapes.element(designator);
        if (designator instanceof Expr.ComplexPart complex) {
            return base.part(complex.imaginary() ? layout.size(part) : 0, part, true);
        }
        return designator instanceof Expr.ParentPart ? base.part(0, part, true) : null;
    }

    /** The value of a scalar integer, {@code absent} if there is none, or null if it is not constant. */
    public @Nullable Long integer(@Nullable Expr expression, long absent) {
        List<Long> values = expression == null ? List.of(absent) : integers(expression);
        return values == null ? null : values.get(0);
    }

    private @Nullable List<Long> integers(Expr expression) {
        Expr.Literal literal = folder.apply(expression);
        return literal == null ? null : new Value(literal.type(), literal.value()).toLongs();
    }

    private @Nullable Region whole(Symbol.Variable variable, long offset, Symbol.Variable part, boolean inBounds) {
        if (layout.isIndirect(part)) {
            return new Region(variable, offset, part.type(), List.of(), inBounds);
        }
        if (layout.size(part.type()) < 0) {
            return null;
        }
        DataType element = DataTypes.element(part.type());
        List<Region.Axis> axes = new ArrayList<>();
        long stride = layout.size(element);
        for (long extent : DataTypes.extents(part.type())) {
            axes.add(new Region.Axis(extent, stride, null));
            stride *= extent;
        }
        return new Region(variable, offset, element, axes, inBounds);
    }

    private @Nullable Region component(Region base, Expr.ComponentRef designator) {
        Symbol.Variable component = layout.symbols().variable(designator.component());
        Region own =
                whole(base.variable(), base.offset() + layout.offset(component.self()), component, base.inBounds());
        if (own == null || base.axes().isEmpty()) {
            return own;
        }
        Region element = subscripted(own, component, SubobjectFolding.singles(designator.subscripts()));
        return element == null
                ? null
                : base.part(element.offset() - base.offset(), element.element(), element.inBounds());
    }

    private @Nullable Region subscripted(Region array, Symbol.@Nullable Variable declared, List<Subscript> subscripts) {
        Region selected = new Region(array.variable(), array.offset(), array.element(), List.of(), array.inBounds());
        for (int i = 0; selected != null && i < subscripts.size(); i++) {
            Long lower = declared == null ? null : Designators.declaredLowerBound(declared, i);
            selected = lower == null ? null : select(selected, array.axes().get(i), lower, subscripts.get(i));
        }
        return selected;
    }

    /** Adds what a subscript selects along one axis to what the earlier subscripts selected. */
    private @Nullable Region select(Region earlier, Region.Axis axis, long lower, Subscript subscript) {
        if (subscript instanceof Subscript.Single single) {
            Long index = integer(single.index(), lower);
            return index == null
                    ? null
                    : earlier.part((index - lower) * axis.stride(), earlier.element(), isWithin(axis, index - lower));
        }
        if (subscript instanceof Subscript.Triplet triplet) {
            Long first = integer(triplet.start(), lower);
            Long last = integer(triplet.end(), lower + axis.extent() - 1);
            Long step = integer(triplet.step(), 1);
            if (first == null || last == null || step == null || step == 0) {
                return null;
            }
            long count = Shapes.tripCount(first, last, step);
            boolean inBounds =
                    count == 0 || (isWithin(axis, first - lower) && isWithin(axis, first - lower + (count - 1) * step));
            return withAxis(
                    earlier.part((first - lower) * axis.stride(), earlier.element(), inBounds),
                    new Region.Axis(count, step * axis.stride(), null));
        }
        List<Long> indices = integers(((Subscript.Vector) subscript).indices());
        if (indices == null) {
            return null;
        }
        List<Long> positions = indices.stream().map(index -> index - lower).toList();
        boolean inBounds = positions.stream().allMatch(position -> isWithin(axis, position));
        return withAxis(
                earlier.part(0, earlier.element(), inBounds),
                new Region.Axis(positions.size(), axis.stride(), positions));
    }

    private static boolean isWithin(Region.Axis axis, long position) {
        return position >= 0 && position < axis.extent();
    }

    private static Region withAxis(Region region, Region.Axis axis) {
        List<Region.Axis> axes = new ArrayList<>(region.axes());
        axes.add(axis);
        return new Region(region.variable(), region.offset(), region.element(), axes, region.inBounds());
    }

    private @Nullable Region substring(Region base, Expr.Substring designator) {
        DataType.CharacterType type = (DataType.CharacterType) base.element();
        Long start = integer(designator.start(), 1);
        Long end = integer(designator.end(), type.length());
        if (start == null || end == null) {
            return null;
        }
        return base.part(
                (start - 1) * type.kind(),
                type.withLength(Math.max(0, end - start + 1)),
                end < start || (start >= 1 && end <= type.length()));
    }
}
