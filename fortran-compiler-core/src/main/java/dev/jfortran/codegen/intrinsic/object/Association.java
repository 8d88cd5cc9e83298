package dev.jfortran.codegen.intrinsic.object;

import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Descriptors;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import java.util.List;

/** ASSOCIATED (F2018 16.9.16). */
final class Association {
    private Association() {}

    static Value test(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        Entity pointer = call.data(0);
        Value address = Addresses.of(c, pointer);
        Value hasTarget = b.not(b.isNull(address));
        if (call.count() < 2 || call.argument(1) instanceof ExprOp.Absent) {
            return hasTarget;
        } else if (call.argument(1) instanceof ExprOp.NullPointer) {
            return b.bool(false);
        }
        Entity target = call.data(1);
        Value sameStart = b.and(hasTarget, b.compare(Comparison.EQ, address, Addresses.of(c, target)));
        Value associated = pointer.rank() == 0 && !pointer.element().isCharacter()
                ? sameStart
                : b.ifValue(
                        sameStart,
                        () -> c.cleanups()
                                .scopedValue(
                                        () -> b.and(sameLength(b, pointer, target), sameLayout(c, pointer, target))),
                        () -> b.bool(false));
        Value present = NamedVariables.presence(c, call.argument(1));
        return present == null ? associated : b.select(present, associated, hasTarget);
    }

    /** Nothing is associated with storage of size zero. */
    private static Value sameLength(Builder b, Entity pointer, Entity target) {
        Value length = pointer.element().length();
        Value other = target.element().length();
        return length == null || other == null
                ? b.bool(true)
                : b.and(b.compare(Comparison.EQ, length, other), b.compare(Comparison.NE, length, 0));
    }

    private static Value sameLayout(Context c, Entity pointer, Entity target) {
        Builder b = c.builder();
        if (pointer instanceof AssumedRank || target instanceof AssumedRank) {
            return sameLayout(b, Descriptors.of(c, pointer), Descriptors.of(c, target));
        }
        Value same = b.bool(pointer.rank() == target.rank());
        if (pointer instanceof ArrayPlace first
                && target instanceof ArrayPlace second
                && first.rank() == second.rank()) {
            List<Value> strides = b.stridesOf(first.view());
            List<Value> others = b.stridesOf(second.view());
            for (int i = 0; i < first.rank(); i++) {
                same = b.and(
                        same,
                        sameDimension(
                                b, first.extents().get(i), second.extents().get(i), strides.get(i), others.get(i)));
            }
        }
        return same;
    }

    private static Value sameLayout(Builder b, Value first, Value second) {
        Value rank = b.boxGet(first, BoxField.RANK);
        Value sameRank = b.compare(Comparison.EQ, rank, b.boxGet(second, BoxField.RANK));
        return b.forLoop(
                        b.select(sameRank, rank, b.i64(0)),
                        List.of(sameRank),
                        (i, same) -> List.of(b.and(
                                same.get(0),
                                sameDimension(
                                        b,
                                        b.boxGet(first, BoxField.EXTENT, i),
                                        b.boxGet(second, BoxField.EXTENT, i),
                                        b.boxGet(first, BoxField.STRIDE, i),
                                        b.boxGet(second, BoxField.STRIDE, i)))))
                .get(0);
    }

    private static Value sameDimension(Builder b, Value extent, Value otherExtent, Value stride, Value otherStride) {
        return b.and(
                b.and(b.compare(Comparison.EQ, extent, otherExtent), b.compare(Comparison.NE, extent, 0)),
                b.or(b.compare(Comparison.EQ, stride, otherStride), b.compare(Comparison.EQ, extent, 1)));
    }
}
