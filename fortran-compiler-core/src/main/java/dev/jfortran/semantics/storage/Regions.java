package dev.jfortran.semantics.storage;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.Subscript;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.SymbolRef;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.semantics.expression.ExpressionAnalyzer;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import dev.jfortran.semantics.table.ConstantIntegers;
import dev.jfortran.semantics.table.Variables;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out at compile time which bytes a designator names. */
final class Regions {
    private final ExpressionAnalyzer expressions;
    private final DataLayout layout;
    private final Map<SymbolRef, BigInteger> indices;

    /** Takes the current values of implied-DO variables from a map that its owner may go on changing. */
    Regions(ExpressionAnalyzer expressions, DataLayout layout, Map<SymbolRef, BigInteger> indices) {
        this.expressions = expressions;
        this.layout = layout;
        this.indices = indices;
    }

    /** The region, or null if it is not constant. That of a pointer is the pointer itself, as a scalar. */
    @Nullable
    Region of(Expr designator) {
        if (designator instanceof Expr.Var name) {
            Symbol.Variable variable = layout.symbols().variable(name.variable());
            return whole(variable, 0, variable, true);
        }
        Expr parent = Designators.parent(designator);
        Symbol.Variable last = parent == null ? null : expressions.designators().last(parent);
        Region base = parent == null || (last != null && Variables.isPointerOrAllocatable(last)) ? null : of(parent);
        if (parent == null || base == null) {
            return null;
        } else if (designator instanceof Expr.ArrayElement element) {
            return subscripted(base, last, singles(element.subscripts()));
        } else if (designator instanceof Expr.ArraySection section) {
            return subscripted(base, last, section.subscripts());
        } else if (designator instanceof Expr.ComponentRef component) {
            return component(base, component);
        } else if (designator instanceof Expr.Substring substring) {
            return substring(base, substring);
        }
        DataType part = DataTypes.element(designator.type());
        if (designator instanceof Expr.ComplexPart complex) {
            return base.part(complex.imaginary() ? layout.size(part) : 0, part, true);
        }
        return designator instanceof Expr.ParentPart ? base.part(0, part, true) : null;
    }

    @Nullable
    Long evaluate(@Nullable Expr expression, long fallback) {
        return expression == null
                ? Long.valueOf(fallback)
                : ConstantIntegers.valueOf(expressions.fold(expression, indices));
    }

    private @Nullable Region whole(Symbol.Variable variable, long offset, Symbol.Variable part, boolean inBounds) {
        if (Variables.isPointerOrAllocatable(part)) {
            return new Region(variable, offset, part.type(), List.of(), List.of(), inBounds);
        }
        if (layout.size(part.type()) < 0) {
            return null;
        }
        DataType element = DataTypes.element(part.type());
        List<Long> strides = new ArrayList<>();
        long stride = layout.size(element);
        for (long extent : DataTypes.extents(part.type())) {
            strides.add(stride);
            stride *= extent;
        }
        return new Region(variable, offset, element, DataTypes.extents(part.type()), strides, inBounds);
    }

    private @Nullable Region component(Region base, Expr.ComponentRef designator) {
        Symbol.Variable component = layout.symbols().variable(designator.component());
        Region own =
                whole(base.variable(), base.offset() + layout.offset(component.self()), component, base.inBounds());
        if (own == null || base.extents().isEmpty()) {
            return own;
        }
        Region element =
                designator.subscripts().isEmpty() ? own : subscripted(own, component, singles(designator.subscripts()));
        return element == null
                ? null
                : base.part(element.offset() - base.offset(), element.element(), element.inBounds());
    }

    private static List<Subscript> singles(List<Expr> subscripts) {
        List<Subscript> singles = new ArrayList<>(subscripts.size());
        for (Expr subscript : subscripts) {
            singles.add(new Subscript.Single(subscript));
        }
        return singles;
    }

    private @Nullable Region subscripted(Region array, Symbol.@Nullable Variable declared, List<Subscript> subscripts) {
        long offset = array.offset();
        boolean inBounds = array.inBounds();
        List<Long> extents = new ArrayList<>();
        List<Long> strides = new ArrayList<>();
        for (int i = 0; i < subscripts.size(); i++) {
            Long lower = declared == null ? null : Designators.declaredLowerBound(declared, i);
            if (lower == null) {
                return null;
            }
            long upper = lower + array.extents().get(i) - 1;
            Subscript subscript = subscripts.get(i);
            Subscript.Triplet triplet = subscript instanceof Subscript.Single single
                    ? new Subscript.Triplet(single.index(), null, null)
                    : subscript instanceof Subscript.Triplet given ? given : null;
            Long first = triplet == null ? null : evaluate(triplet.start(), lower);
            Long last = triplet == null ? null : evaluate(triplet.end(), upper);
            Long step = triplet == null ? null : evaluate(triplet.step(), 1);
            if (first == null || last == null || step == null || step == 0) {
                return null;
            }
            long count = subscript instanceof Subscript.Single ? 1 : Shapes.tripCount(first, last, step);
            long end = first + (count - 1) * step;
            inBounds &= count == 0 || (Math.min(first, end) >= lower && Math.max(first, end) <= upper);
            offset += (first - lower) * array.strides().get(i);
            if (!(subscript instanceof Subscript.Single)) {
                extents.add(count);
                strides.add(step * array.strides().get(i));
            }
        }
        return new Region(array.variable(), offset, array.element(), extents, strides, inBounds);
    }

    private @Nullable Region substring(Region base, Expr.Substring designator) {
        DataType.CharacterType type = (DataType.CharacterType) base.element();
        Long start = evaluate(designator.start(), 1);
        Long end = evaluate(designator.end(), type.length());
        if (start == null || end == null) {
            return null;
        }
        return base.part(
                (start - 1) * type.kind(),
                type.withLength(Math.max(0, end - start + 1)),
                end < start || (start >= 1 && end <= type.length()));
    }
}
