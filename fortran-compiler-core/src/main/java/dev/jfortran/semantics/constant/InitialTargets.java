package dev.jfortran.semantics.constant;

import dev.jfortran.asr.Constant;
import dev.jfortran.asr.Expr;
import dev.jfortran.asr.ProcedureForm;
import dev.jfortran.asr.Storage;
import dev.jfortran.asr.layout.DataLayout;
import dev.jfortran.semantics.query.Designators;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The address and the shape of a target that is fixed before the program runs (F2018 7.5.4.6). */
final class InitialTargets {
    private InitialTargets() {}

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
        Designators designators = new Designators(evaluator.symbols());
        if (designators.isPointer(target)
                || designators.isAllocatable(target)
                || designators.hasVectorSubscript(target)) {
            return null;
        }
        Region region = new Regions(new DataLayout(evaluator.symbols()), subscript -> {
                    Value value = evaluator.operand(subscript);
                    return value == null ? null : new Expr.Literal(subscript.range(), value.type(), value.constant());
                })
                .of(target);
        if (region == null
                || (region.variable().storage() != Storage.SAVED
                        && region.variable().storage() != Storage.MEMBER)) {
            return null;
        }
        List<Long> lowerBounds = new ArrayList<>();
        for (int d = 0; d < region.axes().size(); d++) {
            lowerBounds.add(Objects.requireNonNullElse(designators.lowerBound(target, d), 1L));
        }
        return new Constant.TargetValue(
                region.variable().self(),
                region.offset(),
                lowerBounds,
                region.axes().stream().map(Region.Axis::extent).toList(),
                region.axes().stream().map(Region.Axis::stride).toList(),
                region.element());
    }
}
