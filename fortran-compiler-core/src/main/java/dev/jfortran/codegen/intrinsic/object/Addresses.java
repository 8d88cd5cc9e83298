package dev.jfortran.codegen.intrinsic.object;

import dev.jfortran.asr.DataType;
import dev.jfortran.asr.DataTypes;
import dev.jfortran.codegen.data.Shapes;
import dev.jfortran.codegen.emit.ArrayEntities;
import dev.jfortran.codegen.emit.Context;
import dev.jfortran.codegen.emit.Indirects;
import dev.jfortran.codegen.emit.Scalars;
import dev.jfortran.codegen.entity.Element;
import dev.jfortran.codegen.entity.Entity;
import dev.jfortran.codegen.entity.Indirect;
import dev.jfortran.codegen.entity.Place;
import dev.jfortran.codegen.intrinsic.reference.Invocation;
import dev.jfortran.mlir.IntegerType;
import dev.jfortran.mlir.Value;
import dev.jfortran.mlir.builder.Builder;
import dev.jfortran.mlir.dialect.Comparison;
import dev.jfortran.mlir.dialect.fortran.ProcedureType;
import dev.jfortran.mlir.dialect.fortran.RefType;
import dev.jfortran.platform.RuntimeEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The procedures that give or take an address: those of ISO_C_BINDING, and those for Cray pointers. */
public final class Addresses {
    private Addresses() {}

    public static @Nullable Function<Invocation, Entity> function(String name) {
        return switch (name) {
            case "c_loc", "c_funloc" -> call -> call.wrapped(number(call));
            case "c_associated" -> Addresses::cAssociated;
            case "loc" -> call -> call.result(number(call));
            case "malloc" ->
                call -> call.result(call.builder()
                        .cast(call.builder().callValue(RuntimeEntry.TRY_ALLOCATE, call.index(0)), IntegerType.I64));
            default -> null;
        };
    }

    public static @Nullable Consumer<Invocation> subroutine(String name) {
        return switch (name) {
            case "c_f_pointer" -> Addresses::dataPointer;
            case "c_f_strpointer" -> Addresses::stringPointer;
            case "c_f_procpointer" ->
                call -> Indirects.setAddress(
                        call.context(),
                        call.indirect(1),
                        call.builder().cast(call.unwrapped(0), ProcedureType.ADDRESS));
            case "free" ->
                call -> call.builder().call(RuntimeEntry.FREE, call.builder().cast(call.index(0), RefType.BYTES));
            default -> null;
        };
    }

    /** The address of a procedure, of a scalar or of an array's first element. */
    static Value of(Context c, Entity entity) {
        return entity.element().type() instanceof DataType.ProcedureType
                ? Scalars.load(c, entity)
                : ArrayEntities.address(c, ArrayEntities.stored(c, entity));
    }

    private static Value number(Invocation call) {
        return call.builder().cast(of(call.context(), call.data(0)), IntegerType.I64);
    }

    private static Entity cAssociated(Invocation call) {
        Builder b = call.builder();
        Value first = call.unwrapped(0);
        Value second = call.unwrappedOr(1, first);
        return call.result(b.and(b.compare(Comparison.NE, first, 0), b.compare(Comparison.EQ, first, second)));
    }

    private static void dataPointer(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        Value address = b.cast(call.unwrapped(0), RefType.BYTES);
        Indirect pointer = call.indirect(1);
        if (pointer.rank() < 0 || pointer.element().type() instanceof DataType.UnlimitedType) {
            throw c.unsupported("C_F_POINTER of an assumed-rank or unlimited polymorphic pointer");
        }
        Element element = pointer.hasDeferredLength()
                ? Indirects.data(c, pointer).element()
                : pointer.element().declared();
        List<Value> extents = new ArrayList<>();
        for (Value extent : integers(call, 2, pointer.rank(), 0)) {
            extents.add(b.max(extent, b.i64(0)));
        }
        Shapes shape = new Shapes(element, integers(call, 3, pointer.rank(), 1), extents);
        Indirects.set(c, pointer, shape.at(c, address));
    }

    /** The string ends at its first null character, if that comes before NCHARS or the end of the array. */
    private static void stringPointer(Invocation call) {
        Context c = call.context();
        Builder b = call.builder();
        Entity array = DataTypes.rank(call.argument(0).type()) > 0 ? call.data(0) : null;
        Value start = array != null ? of(c, array) : b.cast(call.unwrapped(0), RefType.BYTES);
        Value most = call.scalarOr(2, array != null ? Bounds.size(b, array) : b.i64(0));
        Value length = b.call("strnlen", List.of(IntegerType.I64), List.of(b.coerce(start, RefType.BYTES), most))
                .get(0);
        Indirect pointer = call.indirect(1);
        Indirects.set(c, pointer, new Place(Element.character(pointer.element().type(), length), start));
    }

    private static List<Value> integers(Invocation call, int position, int count, long otherwise) {
        Context c = call.context();
        Entity vector = call.dataOr(
                position, new DataType.IntegerType(Long.BYTES), c.builder().i64(otherwise));
        List<Value> values = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            values.add(Scalars.load(
                    c, ArrayEntities.element(c, vector, List.of(c.builder().i64(i)))));
        }
        return values;
    }
}
