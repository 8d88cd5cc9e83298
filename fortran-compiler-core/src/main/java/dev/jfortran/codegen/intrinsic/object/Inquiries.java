package dev.jfortran.codegen.intrinsic.object;

import static java.util.Objects.requireNonNull;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.data.NamedVariables;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.TypeRecords;
import dev.jfortran.codegen.entity.ArrayPlace;
import dev.jfortran.codegen.entity.AssumedRank;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.asr.ExprOp;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.BoxField;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The inquiries about the status, the storage and the dynamic type of an object. */
public final class Inquiries {
    private Inquiries() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "present" ->
                call -> call.result(requireNonNull(NamedVariables.presence(call.context(), call.argument(0))));
            case "allocated" -> call -> call.result(Indirects.hasData(call.context(), call.indirect(0)));
            case "associated" -> call -> call.result(Association.test(call));
            case "is_contiguous" -> call -> call.result(isContiguous(call));
            case "rank" -> Inquiries::rank;
            case "storage_size" -> call -> call.result(call.builder().mul(elementSize(call), Byte.SIZE));
            case "c_sizeof" -> Inquiries::sizeInBytes;
            case "same_type_as" -> Inquiries::sameTypeAs;
            case "extends_type_of" -> Inquiries::extendsTypeOf;
            default -> null;
        };
    }

    /** Where the standard leaves it open, a part of each element and a strided dimension of one element are not. */
    private static Value isContiguous(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        ExprOp designator = call.argument(0);
        if (designator instanceof ExprOp.ComponentRef part
                && DataTypes.rank(part.base().type()) > 0) {
            return b.bool(false);
        }
        Entity subject = call.data(0);
        if (!(subject instanceof ArrayPlace array) || array.contiguous()) {
            return ArrayEntities.isContiguous(c, subject);
        }
        List<Value> strides = b.stridesOf(array.view());
        List<Value> dense = b.contiguousStrides(array.extents(), c.sizeOf(array.element()));
        Value same = b.bool(true);
        for (int i = 0; i < strides.size(); i++) {
            same = b.and(same, b.compare(Comparison.EQ, strides.get(i), dense.get(i)));
        }
        return same;
    }

    private static Entity rank(Invocation call) {
        Entity subject = call.data(0);
        return call.result(
                subject instanceof AssumedRank any
                        ? call.builder().boxGet(any.box(), BoxField.RANK)
                        : call.builder().i64(subject.rank()));
    }

    /** A polymorphic pointer or allocatable with no data has its declared type. */
    private static Value elementSize(Invocation call) {
        Context c = call.context();
        Entity subject = c.lower(call.argument(0));
        Value size = c.sizeOf(Indirects.data(c, subject).element());
        return subject instanceof Indirect indirect && indirect.element().type() instanceof DataType.DerivedType
                ? c.builder()
                        .select(
                                Indirects.hasData(c, indirect),
                                size,
                                c.sizeOf(indirect.element().declared()))
                : size;
    }

    private static Entity sizeInBytes(Invocation call) {
        Builder b = call.builder();
        Entity subject = call.data(0);
        return call.result(b.mul(Bounds.size(b, subject), call.context().sizeOf(subject.element())));
    }

    /** The record of the dynamic type, which is null for an unlimited polymorphic entity with no data. */
    private static Value dynamicType(Invocation call, int position) {
        Context c = call.context();
        DataType declared = DataTypes.element(call.argument(position).type());
        return DataTypes.isPolymorphic(declared)
                ? TypeRecords.of(c, call.data(position).element())
                : TypeRecords.of(c, declared);
    }

    private static Entity sameTypeAs(Invocation call) {
        Builder b = call.builder();
        Value first = dynamicType(call, 0);
        return call.result(b.and(b.compare(Comparison.EQ, first, dynamicType(call, 1)), b.not(b.isNull(first))));
    }

    private static Entity extendsTypeOf(Invocation call) {
        Builder b = call.builder();
        Value type = dynamicType(call, 0);
        Value mold = dynamicType(call, 1);
        Value anyMold = b.isNull(mold);
        return call.result(
                b.ifValue(anyMold, () -> anyMold, () -> TypeRecords.extendsType(call.context(), type, mold)));
    }
}
