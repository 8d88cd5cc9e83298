package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.Subscript;
import dev.jfortran.asr.Symbol;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.semantics.query.Designators;
import dev.jfortran.semantics.query.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The address and the shape of a target that is fixed before the program runs (F2018 7.5.4.6). */
final class InitialTargets {
    private final Evaluator evaluator;
    private final Designators designators;
    private final DataLayout layout;
    private long offset;
    private List<Long> extents = List.of();
    private List<Long> strides = List.of();

    private InitialTargets(Evaluator evaluator) {
        this.evaluator = evaluator;
        this.designators = new Designators(evaluator.symbols());
        this.layout = new DataLayout(evaluator.symbols());
    }

    /** What a pointer to this target holds, or null if that is not constant. */
    static @Nullable Constant of(Evaluator evaluator, Expr target) {
        if (target instanceof Expr.NullPointer) {
            return new Constant.NullValue();
        }
        if (target instanceof Expr.ProcedureRef name) {
            boolean needsHost = evaluator.symbols().procedure(name.procedure()).form() == ProcedureForm.INTERNAL;
            return needsHost
                    ? null
                    : new Constant.TargetValue(name.procedure(), 0, List.of(), List.of(), List.of(), null);
        }
        InitialTargets place = new InitialTargets(evaluator);
        if (!(Designators.root(target) instanceof Expr.Var base) || !place.locate(target)) {
            return null;
        }
        List<Long> lowerBounds = new ArrayList<>();
        for (int d = 0; d < place.extents.size(); d++) {
            lowerBounds.add(place.lowerBound(target, d));
        }
        return new Constant.TargetValue(
                base.variable(), place.offset, lowerBounds, place.extents, place.strides, Shapes.element(target));
    }

    private long lowerBound(Expr array, int dimension) {
        return Objects.requireNonNullElse(designators.lowerBound(array, dimension), 1L);
    }

    private boolean locate(Expr designator) {
        Expr parent = Designators.parent(designator);
        Symbol.Variable variable = designators.last(designator);
        if ((parent != null && !locate(parent)) || (variable != null && layout.isIndirect(variable))) {
            return false;
        }
        if (variable != null && Shapes.rank(designator) != extents.size()) {
            enterArray(variable.type());
        }
        if (designator instanceof Expr.ComponentRef part) {
            offset += layout.offset(part.component());
            return part.subscripts().isEmpty();
        } else if (designator instanceof Expr.ArrayElement element) {
            return select(element.base(), SubobjectFolding.singles(element.subscripts()));
        } else if (designator instanceof Expr.ArraySection section) {
            return select(section.base(), section.subscripts());
        } else if (designator instanceof Expr.Substring substring) {
            Long start = evaluator.integer(substring.start(), 1);
            offset += start == null ? 0 : (start - 1) * DataTypes.kind(substring.type());
            return start != null && Shapes.length(substring.type()) >= 0;
        } else if (designator instanceof Expr.ComplexPart part) {
            offset += part.imaginary() ? layout.size(Shapes.element(part)) : 0;
            return true;
        }
        return designator instanceof Expr.ParentPart
                || (variable != null && (variable.storage() == Storage.SAVED || variable.storage() == Storage.MEMBER));
    }

    private void enterArray(DataType type) {
        extents = DataTypes.extents(type);
        strides = new ArrayList<>();
        long stride = layout.size(DataTypes.element(type));
        for (long extent : extents) {
            strides.add(stride);
            stride *= extent;
        }
    }

    private boolean select(Expr array, List<Subscript> subscripts) {
        List<Long> selectedExtents = new ArrayList<>();
        List<Long> selectedStrides = new ArrayList<>();
        for (int d = 0; d < subscripts.size(); d++) {
            long lower = lowerBound(array, d);
            Long first = null;
            if (subscripts.get(d) instanceof Subscript.Single single) {
                first = evaluator.integer(single.index(), lower);
            } else if (subscripts.get(d) instanceof Subscript.Triplet triplet) {
                first = evaluator.integer(triplet.start(), lower);
                Long last = evaluator.integer(triplet.end(), lower + extents.get(d) - 1);
                Long step = evaluator.integer(triplet.step(), 1);
                if (first == null || last == null || step == null || step == 0) {
                    return false;
                }
                selectedExtents.add(Shapes.tripCount(first, last, step));
                selectedStrides.add(step * strides.get(d));
            }
            if (first == null) {
                return false;
            }
            offset += (first - lower) * strides.get(d);
        }
        extents = selectedExtents;
        strides = selectedStrides;
        return true;
    }
}
