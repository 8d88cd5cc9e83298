package dev.jfortran.codegen.statement.forall;

import dev.jfortran.codegen.call.Actual;
import dev.jfortran.codegen.call.Callee;
import dev.jfortran.codegen.call.Calls;
import dev.jfortran.codegen.data.Assignments;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.ArrayValue;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Scalar;
import dev.jfortran.codegen.statement.PointerAssignments;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.asr.StmtOp;
import dev.jfortran.mlir.builder.Builder;
import java.util.List;

/** Lowers an assignment of any kind in two passes: one evaluates it for all iterations, and the next one stores. */
final class DeferredAssignments {
    private DeferredAssignments() {}

    static void lower(Context c, Iterations iterations, StmtOp statement) {
        if (statement instanceof StmtOp.PointerAssignment assignment) {
            Journal.of(c, iterations, List.of(), (journal, unused) -> {
                        Indirect pointer = (Indirect) c.lower(assignment.target());
                        journal.keepLocation(pointer);
                        PointerAssignments.assign(c, journal.keepPointer(pointer), assignment);
                    })
                    .forEach(kept -> Indirects.associate(c, (Indirect) kept.get(0), kept.get(1)));
        } else if (statement instanceof StmtOp.SubroutineCall defined) {
            evaluate(
                            c,
                            iterations,
                            defined.arguments().get(0),
                            defined.arguments().get(1))
                    .forEach(kept -> {
                        List<Actual> actuals = List.of(Actual.variable(kept.get(0)), Actual.value(kept.get(1)));
                        Calls.of(c, Callee.lower(c, defined.callee(), actuals), actuals)
                                .assignment(kept.size() > 2 ? kept.get(2) : null);
                    });
        } else if (statement instanceof StmtOp.Assignment assignment) {
            evaluate(c, iterations, assignment.target(), assignment.value()).forEach(kept -> {
                if (kept.size() > 2) {
                    Assignments.assignInPlace(c, Indirects.data(c, kept.get(0)), kept.get(1), kept.get(2));
                } else {
                    Assignments.assign(c, kept.get(0), kept.get(1));
                }
            });
        }
    }

    /** Keeps the variable, the value and, within a WHERE, the control mask. */
    private static Journal evaluate(Context c, Iterations iterations, ExprOp target, ExprOp value) {
        return Journal.of(c, iterations, List.of(), (journal, masks) -> {
            journal.keepLocation(c.lower(target));
            Entity mask = masks.isEmpty() ? null : masks.get(0);
            Entity data = Scalars.read(c, c.data(c.controlMasks().apply(value, mask)));
            journal.keepValue(mask == null ? data : selected(c, data, mask));
            if (mask != null) {
                journal.keepValue(mask);
            }
        });
    }

    /** The value with zeros where the mask is false, as computing those elements might fail. */
    private static Entity selected(Context c, Entity value, Entity mask) {
        Element element = value.element();
        if (!(value instanceof ArrayValue) || !element.isFirstClass()) {
            return value;
        }
        Builder b = c.builder();
        return ArrayEntities.lazy(
                c,
                element,
                ArrayEntities.extents(mask),
                indices -> new Scalar(
                        element,
                        b.ifValue(
                                Scalars.load(c, ArrayEntities.element(c, mask, indices)),
                                () -> Scalars.load(c, ArrayEntities.element(c, value, indices)),
                                () -> b.zero(c.module().valueType(element.type())))));
    }
}
